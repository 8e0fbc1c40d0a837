#include <array>
#include <optional>
#include <ranges>
#include <utility>

namespace {
constexpr std::array<std::pair<int, int>, 4> kSteps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

std::optional<Point> top(auto& stack) {
  if (stack.isEmpty()) return std::nullopt;
  return stack.peek();
}

bool touches(const Point& a, const Point& b) {
  const auto [dx, dy] = std::pair{a.getX() - b.getX(), a.getY() - b.getY()};
  return dx * dx + dy * dy < 2;
}
}

void Player::update() {
  using enum State;
  const auto target = top(m_brain);
  if (!target) return setState(STUCK);
  if (!touches(*target, getCurr())) {
    m_backTrack.pop();
    setCurr(top(m_backTrack).value());
    return setState(BACKTRACK);
  }
  m_brain.pop();
  m_backTrack.push(*target);
  setCurr(*target);
  setState(*target != aquarium()->getEndPoint() ? LOOKING : FREEDOM);
  if (getState() == FREEDOM) return;
  auto toCell = [&](auto step) { return Point(target->getX() + step.first, target->getY() + step.second); };
  auto isNew = [this](Point cell) { return aquarium()->isCellOpen(cell) && !_discovered(cell); };
  for (Point cell : kSteps | std::views::transform(toCell) | std::views::filter(isNew)) {
    m_brain.push(cell);
    m_discovered.addToRear(cell);
  }
}
