// Stands in for the headers of Windows and Visual Studio, with the little that students use of them.
#pragma once

inline void Sleep(unsigned) {}
inline int _getch() { return '\n'; }
inline int getch() { return '\n'; }
inline int _kbhit() { return 0; }
inline int _CrtDumpMemoryLeaks() { return 0; }
