// Takes the place of the course's game. The NEMO_ names in capitals stand for the submission's own.

static NEMO_WORLD* nemo_world;

NEMO_EXPORT("search.open") void nemo_open(bool smooth) {
  nemo_world = new NEMO_WORLD(NEMO_WORLD_ARGUMENTS);
#ifdef NEMO_SET_SMOOTH
  nemo_world->NEMO_SET_SMOOTH(smooth);
#endif
}

NEMO_EXPORT("search.tick") void nemo_tick() {
  nemo_world->update();
#ifdef NEMO_INTERACT
  nemo_world->interact();
#endif
}

// A point is two ints, x and then y.
NEMO_EXPORT("search.position") int* nemo_position() {
  static int xy[2];
  auto point = nemo_world->player()->NEMO_POSITION();
  memcpy(xy, &point, sizeof xy);
  return xy;
}

NEMO_EXPORT("search.state") int nemo_state() { return static_cast<int>(nemo_world->player()->NEMO_STATE()); }

#ifdef NEMO_FOUND_EXIT
NEMO_EXPORT("search.foundExit") bool nemo_found_exit() { return nemo_world->player()->foundExit(); }
#endif

#ifdef NEMO_STUCK
NEMO_EXPORT("search.stuck") bool nemo_stuck() { return nemo_world->player()->stuck(); }
#endif
