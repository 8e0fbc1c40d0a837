{ A street has one more corner than it takes moves to walk, so the first is done before the loop. }
BEGINNING-OF-PROGRAM
  DEFINE-NEW-INSTRUCTION make-two AS
  BEGIN
    IF not-next-to-a-beeper THEN putbeeper;
    putbeeper
  END;

  BEGINNING-OF-EXECUTION
    make-two;
    WHILE front-is-clear DO
    BEGIN
      move;
      make-two
    END;
    turnoff
  END-OF-EXECUTION
END-OF-PROGRAM
