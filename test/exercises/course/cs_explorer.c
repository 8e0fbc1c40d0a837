// A solution of the CS Explorer exercise, for the tests of its course file.
#include <stdio.h>
#include <stdlib.h>

#define SIZE 8
#define EMPTY 1000

static int map[SIZE][SIZE];
static int row = 7, col = 0, health = 10, wentSideways = 0;

static int clamp(int n) { return n < 0 ? 0 : n >= SIZE ? SIZE - 1 : n; }
static int sign(int n) { return (n > 0) - (n < 0); }
static int isOnMap(int r, int c) { return clamp(r) == r && clamp(c) == c; }
static int isBlocked(int r, int c) { return !isOnMap(r, c) || map[r][c] == 0; }
static char letterOf(int points) { return points == EMPTY ? '-' : points < 0 ? 'M' : points > 0 ? 'H' : 'B'; }

static int readNumber(void) {
  int n = 0;
  scanf("%d", &n);
  return n;
}

static char readLetter(void) {
  char letter = 0;
  scanf(" %c", &letter);
  return letter;
}

static void printMap(int cheats) {
  puts(" -----------------");
  for (int r = 0; r < SIZE; r++) {
    printf("| ");
    for (int c = 0; c < SIZE; c++) {
      if (r == row && c == col) printf("P ");
      else if (cheats && map[r][c] != EMPTY) printf("%d ", abs(map[r][c]));
      else printf("%c ", letterOf(map[r][c]));
    }
    puts("|");
  }
  puts(" -----------------");
}

static void move(char way) {
  int r = row + (way == 'd') - (way == 'u'), c = col + (way == 'r') - (way == 'l');
  if (isBlocked(r, c)) return;
  if (map[r][c] != EMPTY) health += map[r][c];
  map[r][c] = EMPTY;
  wentSideways = c != col;
  row = r;
  col = c;
}

static void count(int r1, int c1, int r2, int c2, char kind) {
  int sum = 0;
  for (int r = 0; r < SIZE; r++)
    for (int c = 0; c < SIZE; c++)
      if ((r - r1) * (r - r2) <= 0 && (c - c1) * (c - c2) <= 0 && letterOf(map[r][c]) == kind) sum += map[r][c];
  printf("%s in this section could apply %d health points.\n", kind == 'M' ? "Monsters" : "Healing Potions", sum);
}

static void hint(int size) {
  const char *names[] = {"Left Up", "Left Down", "Right Up", "Right Down"}, *best = "None";
  double least = EMPTY;
  for (int i = 0; i < 4; i++) {
    int damage = 0, cells = 0;
    for (int down = 1; down <= size; down++)
      for (int across = 1; across <= size; across++) {
        int r = row + (i % 2 ? down : -down), c = col + (i / 2 ? across : -across);
        if (isBlocked(r, c)) continue;
        cells++;
        if (map[r][c] != EMPTY) damage -= map[r][c];
      }
    if (cells == 0) continue;
    double danger = (double)damage / cells;
    if (danger < least) least = danger, best = names[i];
  }
  printf("The recommended move is: %s\n", best);
}

static void attack(void) {
  int next[SIZE][SIZE];
  for (int r = 0; r < SIZE; r++)
    for (int c = 0; c < SIZE; c++) next[r][c] = map[r][c] < 0 ? EMPTY : map[r][c];
  for (int r = 0; r < SIZE; r++)
    for (int c = 0; c < SIZE; c++) {
      if (map[r][c] >= 0) continue;
      int down = row - r, right = col - c, toRow = r, toCol = c;
      int canClimb = !isBlocked(r + sign(down), c), canCross = !isBlocked(r, c + sign(right));
      int wouldClimb = abs(down) == abs(right) ? !wentSideways : abs(down) > abs(right);
      if (canClimb && (wouldClimb || !canCross)) toRow += sign(down);
      else if (canCross) toCol += sign(right);
      if (toRow == row && toCol == col) health += map[r][c];
      else next[toRow][toCol] = map[r][c] + (next[toRow][toCol] == EMPTY ? 0 : next[toRow][toCol]);
    }
  for (int r = 0; r < SIZE; r++)
    for (int c = 0; c < SIZE; c++) map[r][c] = next[r][c];
}

static const char *ending(void) {
  int isTrapped = isBlocked(row - 1, col) && isBlocked(row + 1, col) && isBlocked(row, col - 1) && isBlocked(row, col + 1);
  if (health <= 0 || isBlocked(row, col) || isTrapped) return "GAME LOST!";
  for (int r = 0; r < SIZE; r++)
    for (int c = 0; c < SIZE; c++)
      if (map[r][c] < 0) return NULL;
  return "GAME WON!";
}

static void obey(char command) {
  if (command == 'h') printf("Your player is at (%d, %d) with a health of %d.\n", row, col, health);
  if (command == 'c') printMap(1);
  if (command == 'm') move(readLetter());
  if (command == 'n') hint(readNumber());
  if (command == 'a') attack();
  if (command != 'b' && command != 's' && command != 'r') return;
  int r = clamp(readNumber()), c = clamp(readNumber());
  if (command == 'b') map[r][c] = 0;
  if (command == 's') {
    int size = readNumber();
    count(r, c, r + size - 1, c + size - 1, readLetter());
  }
  if (command == 'r') {
    int r2 = clamp(readNumber()), c2 = clamp(readNumber());
    count(r, c, r2, c2, readLetter());
  }
}

int main(void) {
  for (int r = 0; r < SIZE; r++)
    for (int c = 0; c < SIZE; c++) map[r][c] = EMPTY;
  puts("Welcome Explorer!!\nHow many game pieces are on the map?");
  int pieces = readNumber();
  puts("Enter the details of game pieces:");
  while (pieces-- > 0) {
    int points = readNumber(), r = readNumber(), c = readNumber();
    if (abs(points) <= 9 && isOnMap(r, c) && (r != row || c != col)) map[r][c] = points;
  }
  printMap(0);
  puts("\nEXPLORE!");
  while (1) {
    printf("Enter command: ");
    char command = readLetter();
    if (command == 'q') puts("Exiting Program!");
    if (command == 'q' || command == 0) return 0;
    obey(command);
    printMap(0);
    if (ending()) break;
  }
  puts(ending());
  return 0;
}
