// Stands in for <conio.h> and the other small headers of Visual Studio and Turbo C.
#pragma once

static inline int _getch(void) { return nemo_readKey(0); }
static inline int _getche(void) { return nemo_readKey(1); }
static inline int _kbhit(void) { return nemo_isKeyPressed(); }
#define getch _getch
#define getche _getche
#define kbhit _kbhit
