{ The runner faces east for as long as the race is on. A wall that reaches the sky is the finish. }
BEGINNING-OF-PROGRAM
  DEFINE-NEW-INSTRUCTION turnright AS
    ITERATE 3 TIMES turnleft;

  DEFINE-NEW-INSTRUCTION walk-to-wall AS
    WHILE front-is-clear DO move;

  DEFINE-NEW-INSTRUCTION climb AS
    IF right-is-blocked THEN
      IF front-is-clear THEN
      BEGIN
        move;
        climb
      END;

  DEFINE-NEW-INSTRUCTION jump AS
  BEGIN
    turnleft;
    climb;
    IF right-is-clear THEN
    BEGIN
      turnright;
      move;
      turnright;
      walk-to-wall;
      turnleft
    END
  END;

  DEFINE-NEW-INSTRUCTION go-home AS
    ITERATE 2 TIMES
    BEGIN
      turnleft;
      walk-to-wall
    END;

  BEGINNING-OF-EXECUTION
    WHILE facing-east DO
    BEGIN
      WHILE next-to-a-beeper DO pickbeeper;
      IF front-is-clear THEN move ELSE jump
    END;
    go-home;
    turnleft;
    turnoff
  END-OF-EXECUTION
END-OF-PROGRAM
