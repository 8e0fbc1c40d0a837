// 1. At the top of player.cpp, with the other includes:
#include <fstream>

// 2. As the first lines inside Player::update(). The destructor runs at every return, so no tick is missed.
//    Your course's files may have getPosition() instead of getCurr(), and State::EXIT instead of State::FREEDOM.
struct Recorder {
    Player* nemo;
    ~Recorder() {
        static std::ofstream trace("trace.txt");
        bool isFree = nemo->getState() == State::FREEDOM;
        trace << nemo->getCurr() << (isFree ? " FREEDOM" : nemo->stuck() ? " STUCK" : " LOOKING") << std::endl;
    }
} recorder = {this};
