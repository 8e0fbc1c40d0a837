// Stands in for the headers of Windows, Visual Studio and Turbo C, with the little that students use of them.
#pragma once

static inline void Sleep(unsigned milliseconds) {}
static inline void clrscr(void) {}
static inline int _getch(void) { return '\n'; }
static inline int getch(void) { return '\n'; }
static inline int _kbhit(void) { return 0; }
static inline int _CrtDumpMemoryLeaks(void) { return 0; }
