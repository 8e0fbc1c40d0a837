#include "actor.h"

Actor::Actor(Aquarium* home, Point start, std::string name, char sprite)
    : m_aquarium(home), m_curr(start), m_name(name), m_sprite(sprite) {}

Actor::~Actor() = default;

char Actor::draw() const { return m_sprite; }
std::string Actor::getName() const { return m_name; }

Point Actor::getCurr() const { return m_curr; }
void Actor::setCurr(Point cell) { m_curr = cell; }

State Actor::getState() const { return m_state; }
void Actor::setState(State state) { m_state = state; }

Interact Actor::getInteract() const { return m_interact; }
void Actor::setInteract(Interact interact) { m_interact = interact; }

Aquarium* Actor::getAquarium() const { return m_aquarium; }
Aquarium* Actor::aquarium() const { return getAquarium(); }
