#include "utils.h"

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <thread>

int randInt(int least, int most) { return most < least ? randInt(most, least) : least + std::rand() % (most - least + 1); }

void delay(int milliseconds) { std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds)); }

void clearScreen() { std::cout << "\033[H\033[J"; }
