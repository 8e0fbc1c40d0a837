// CS Explorer. README.md has the rules, stage by stage.

#include <stdio.h>

#define SIZE 8
#define START_HEALTH 10

int main(void) {
  printf("Welcome Explorer!!\n");
  printf("How many game pieces are on the map?\n");
  // To do: read the pieces, print the map, and then read commands.
  return 0;
}
