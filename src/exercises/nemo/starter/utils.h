#pragma once

// A whole number from least to most. Each run gets the same numbers, so that a bug can be seen again.
int randInt(int least, int most);

void delay(int milliseconds);

void clearScreen();
