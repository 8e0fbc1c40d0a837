// A small stand-in for the course's game. The tests paste the recorder at the two marks.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
// INCLUDES

enum class State { LOOKING, STUCK, BACKTRACK, FREEDOM };
struct Point {
    int x, y;
};
std::ostream& operator<<(std::ostream& out, const Point& p) { return out << '(' << p.x << ',' << p.y << ')'; }

std::vector<std::string> rows;

class Player {
public:
    explicit Player(Point start) : here(start), brain(1, start), seen(rows) { seen[start.y][start.x] = 'X'; }
    Point getCurr() const { return here; }
    State getState() const { return state; }
    bool stuck() const { return state == State::STUCK; }

    void update() {
        // RECORDER
        if (brain.empty()) {
#ifdef CRASH_WHEN_STUCK
            std::_Exit(1);
#endif
            state = State::STUCK;
            return;
        }
        if (std::abs(brain.back().x - here.x) + std::abs(brain.back().y - here.y) > 1) {
            way.pop_back();
#ifdef POP_TWICE
            if (way.size() > 1) way.pop_back();
#endif
            here = way.back();
            return;
        }
        here = brain.back();
        brain.pop_back();
        way.push_back(here);
        if (rows[here.y][here.x] == 'E') state = State::FREEDOM;
        for (Point step : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
            Point next = {here.x + step.x, here.y + step.y};
            if (seen[next.y][next.x] != 'X') brain.push_back(next);
            seen[next.y][next.x] = 'X';
        }
    }

private:
    Point here;
    State state = State::LOOKING;
    std::vector<Point> brain, way;
    std::vector<std::string> seen;
};

int main() {
    std::ifstream file("maze.txt");
    Point start = {0, 0};
    for (std::string row; std::getline(file, row); rows.push_back(row)) {
        if (row.find('S') != std::string::npos) start = {int(row.find('S')), int(rows.size())};
    }
    for (Player nemo(start);; nemo.update()) {
        std::vector<std::string> frame = rows;
        frame[nemo.getCurr().y][nemo.getCurr().x] = '@';
        for (const std::string& row : frame) std::cout << row << '\n';
        std::cout << "===\ncommand (a key): " << std::flush;
        if (nemo.getState() != State::LOOKING) return 0;
    }
}
