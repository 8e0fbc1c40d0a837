#include "a header that is nowhere.h"

int main() { this is a scratch pad }
