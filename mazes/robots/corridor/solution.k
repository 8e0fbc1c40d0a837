{ Four sides have three bends between them. }
BEGINNING-OF-PROGRAM
  DEFINE-NEW-INSTRUCTION turnright AS
    ITERATE 3 TIMES turnleft;

  DEFINE-NEW-INSTRUCTION walk-side AS
    WHILE front-is-clear DO move;

  BEGINNING-OF-EXECUTION
    walk-side;
    ITERATE 3 TIMES
    BEGIN
      turnright;
      walk-side
    END;
    turnoff
  END-OF-EXECUTION
END-OF-PROGRAM
