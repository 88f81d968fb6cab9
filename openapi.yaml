openapi: 3.1.0
info:
  title: hanoi-server
  version: 5.0.0
  description: >-
    Play the Towers of Hanoi, solve any position, and grade lists of moves.


    Start with **POST /games**, then paste the game's `id` into the other
    routes. Set `format` to `text` to see the towers drawn. When you are stuck,
    paste the reply of **GET /games/{id}/solution** in as your moves.


    The pegs are `A`, `B` and `C`. Disk 1 is the smallest, and a tower is listed
    from the bottom up. By default the disks start on A, and you win by building
    the tower on B or on C.
  license:
    name: MIT
    identifier: MIT
components:
  schemas:
    Game:
      type: object
      properties:
        id:
          type: string
          description: The game's id. Anyone who knows it can play the game.
        disks:
          type: integer
          minimum: 1
        start:
          type: string
          description: "Where the disks started: one peg for the whole tower, or a peg for
            each disk, largest first."
        goal:
          type: string
          description: The position that wins, written like `start`. With `any`, a whole
            tower on either other peg wins.
        towers:
          type: object
          properties:
            A:
              type: array
              items:
                type: integer
                minimum: 1
            B:
              type: array
              items:
                type: integer
                minimum: 1
            C:
              type: array
              items:
                type: integer
                minimum: 1
          required:
            - A
            - B
            - C
          additionalProperties: false
          description: The disks on each peg, from the bottom up. Disk 1 is the smallest.
        status:
          type: string
          enum:
            - playing
            - won
            - lost
          description: A game is `lost` if its move limit runs out, or if it is an exam
            that is given up or closed.
        moveCount:
          type: integer
          minimum: 0
        optimalMoves:
          type: integer
          minimum: 0
          description: The length of the shortest solution from the start.
        movesRemaining:
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
          description: The fewest moves that would win from here. It is null while an exam
            is being played.
        legalMoves:
          type: array
          items:
            type: string
            enum:
              - AB
              - AC
              - BA
              - BC
              - CA
              - CB
          description: The moves that are allowed now. `AC` means from A to C. The list is
            empty once the game is over.
        undoCount:
          type: integer
          minimum: 0
          description: How many moves have been taken back.
        moveLimit:
          anyOf:
            - type: integer
              minimum: 1
            - type: "null"
          description: The game is lost after this many moves. Null means no limit.
        exam:
          type: boolean
          description: Whether the game is played under exam rules, which allow no help
            and count refused moves.
        name:
          description: The student's name. It is null unless the game belongs to an exam
            from POST /exams.
          type:
            - string
            - "null"
        refusedCount:
          type: integer
          minimum: 0
          description: "In an exam: how many moves were refused for breaking a rule. A
            refused list counts once."
        assistedCount:
          type: integer
          minimum: 0
          description: How many moves were sent with `assisted=true`.
        version:
          type: integer
          minimum: 0
          description: It starts at 0, and rises by one with each change. A list of moves
            is one change.
        createdAt:
          type: string
          format: date-time
        finishedAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        expiresAt:
          type: string
          format: date-time
          description: When the game will be deleted. Each change makes this later, but an
            exam's games last as long as the exam.
        ending:
          anyOf:
            - type: string
              enum:
                - won
                - out-of-moves
                - resigned
                - closed
            - type: "null"
          description: How the game ended. It is null while the game runs, and for an exam
            that was given up or closed before 4.0.0.
        puzzleNumber:
          anyOf:
            - type: integer
              minimum: 1
            - type: "null"
          description: Which of the exam's puzzles this is, from 1. It is null unless the
            game belongs to an exam.
        puzzleCount:
          anyOf:
            - type: integer
              minimum: 1
            - type: "null"
          description: How many puzzles the exam has. It is null unless the game belongs
            to an exam.
      required:
        - id
        - disks
        - start
        - goal
        - towers
        - status
        - moveCount
        - optimalMoves
        - movesRemaining
        - legalMoves
        - undoCount
        - moveLimit
        - exam
        - name
        - refusedCount
        - assistedCount
        - version
        - createdAt
        - finishedAt
        - expiresAt
        - ending
        - puzzleNumber
        - puzzleCount
      additionalProperties: false
    Refusals:
      type: object
      properties:
        total:
          type: integer
          minimum: 0
        refusals:
          type: array
          items:
            type: object
            properties:
              afterMoves:
                type: integer
                minimum: 0
                description: How many moves had been played when this one was refused.
              from:
                type: string
                enum:
                  - A
                  - B
                  - C
              to:
                type: string
                enum:
                  - A
                  - B
                  - C
              code:
                type: string
                enum:
                  - empty-peg
                  - larger-on-smaller
                  - same-peg
                  - wrong-disk
              at:
                type: string
                format: date-time
            required:
              - afterMoves
              - from
              - to
              - code
              - at
            additionalProperties: false
          description: Only the first 256 refusals are kept.
      required:
        - total
        - refusals
      additionalProperties: false
    ExamCover:
      type: object
      properties:
        title:
          type: string
        open:
          type: boolean
        puzzleCount:
          type: integer
          minimum: 1
      required:
        - title
        - open
        - puzzleCount
      additionalProperties: false
    Exam:
      type: object
      properties:
        id:
          type: string
          description: Keep this secret. Anyone who knows it can read the results, and
            close or delete the exam.
        code:
          type: string
          description: Hand this out. It lets people sit the exam, and does not show the
            results.
        title:
          type: string
        open:
          type: boolean
        disks:
          type: integer
          minimum: 1
        start:
          type: string
          description: A position, or `random` for a fresh scramble in each sitting.
        goal:
          type: string
          description: The position that wins, written like `start`. With `any`, a whole
            tower on either other peg wins.
        distance:
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
        moveLimit:
          anyOf:
            - type: integer
              minimum: 1
            - type: "null"
          description: The game is lost after this many moves. Null means no limit.
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type: string
          format: date-time
        puzzles:
          type: array
          items:
            type: object
            properties:
              disks:
                type: integer
                minimum: 1
              start:
                type: string
                description: A position, or `random` for a fresh scramble in each sitting.
              goal:
                type: string
                description: The position that wins, written like `start`. With `any`, a whole
                  tower on either other peg wins.
              distance:
                anyOf:
                  - type: integer
                    minimum: 0
                  - type: "null"
              moveLimit:
                anyOf:
                  - type: integer
                    minimum: 1
                  - type: "null"
                description: The game is lost after this many moves. Null means no limit.
            required:
              - disks
              - start
              - goal
              - distance
              - moveLimit
            additionalProperties: false
          description: The puzzles in the order in which they are sat. The exam's own
            `disks`, `start` and so on describe the first.
        students:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                description: The name as it was typed for the first attempt.
              attempts:
                type: integer
                minimum: 1
              firstScore:
                type: number
                minimum: 0
                maximum: 1
              bestScore:
                type: number
                minimum: 0
                maximum: 1
              lastScore:
                type: number
                minimum: 0
                maximum: 1
                description: The score of the attempt that was started last, even if it is not
                  finished.
            required:
              - name
              - attempts
              - firstScore
              - bestScore
              - lastScore
            additionalProperties: false
          description: A row for each name, in the order of their first attempts.
        attempts:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              attempt:
                type: integer
                minimum: 1
                description: It is 1 for the first attempt under this name, 2 for the next, and
                  so on. Case and spacing are ignored.
              sat:
                type: integer
                minimum: 0
                description: How many puzzles were started.
              won:
                type: integer
                minimum: 0
                description: How many puzzles were won.
              optimal:
                type: integer
                minimum: 0
                description: How many puzzles were won in the fewest moves.
              score:
                type: number
                minimum: 0
                maximum: 1
                description: The mean score of all the exam's puzzles. A won puzzle scores
                  `optimalMoves / moveCount`. Any other scores 0.
            required:
              - name
              - attempt
              - sat
              - won
              - optimal
              - score
            additionalProperties: false
          description: A row for each attempt, oldest first. An attempt is one person's
            try at the whole exam.
        sittings:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              attempt:
                type: integer
                minimum: 1
                description: It is 1 for the first attempt under this name, 2 for the next, and
                  so on. Case and spacing are ignored.
              status:
                type: string
                enum:
                  - playing
                  - won
                  - lost
                description: A game is `lost` if its move limit runs out, or if it is an exam
                  that is given up or closed.
              moveCount:
                type: integer
                minimum: 0
              optimalMoves:
                type: integer
                minimum: 0
                description: The length of the shortest solution from the start.
              movesRemaining:
                type: integer
                minimum: 0
              refusedCount:
                type: integer
                minimum: 0
                description: "In an exam: how many moves were refused for breaking a rule. A
                  refused list counts once."
              firstWastedMove:
                anyOf:
                  - type: integer
                    minimum: 0
                  - type: "null"
                description: The number of the first move that did not bring the goal closer, if
                  any.
              planningSeconds:
                anyOf:
                  - type: number
                    minimum: 0
                  - type: "null"
                description: The time from the start to the first move, even if that was
                  refused.
              seconds:
                type: number
                minimum: 0
                description: The time from the start to the end. If the sitting is still
                  running, or the exam was closed, it is the time to the last
                  move.
              createdAt:
                type: string
                format: date-time
              game:
                type: string
                description: The id of the sitting's game.
              ending:
                anyOf:
                  - type: string
                    enum:
                      - won
                      - out-of-moves
                      - resigned
                      - closed
                  - type: "null"
                description: How the game ended. It is null while the game runs, and for an exam
                  that was given up or closed before 4.0.0.
              puzzleNumber:
                type: integer
                minimum: 1
              disks:
                type: integer
                minimum: 1
              start:
                type: string
                description: "Where the disks started: one peg for the whole tower, or a peg for
                  each disk, largest first."
              goal:
                type: string
                description: The position that wins, written like `start`. With `any`, a whole
                  tower on either other peg wins.
            required:
              - name
              - attempt
              - status
              - moveCount
              - optimalMoves
              - movesRemaining
              - refusedCount
              - firstWastedMove
              - planningSeconds
              - seconds
              - createdAt
              - game
              - ending
              - puzzleNumber
              - disks
              - start
              - goal
            additionalProperties: false
          description: A row for each sitting, oldest first. A sitting is the game for one
            puzzle of an attempt.
      required:
        - id
        - code
        - title
        - open
        - disks
        - start
        - goal
        - distance
        - moveLimit
        - createdAt
        - expiresAt
        - puzzles
        - students
        - attempts
        - sittings
      additionalProperties: false
    Advice:
      type: object
      properties:
        option:
          type: string
          enum:
            - disks
            - pegs
            - pegNames
            - firstPeg
        value:
          description: It is left out if we cannot tell which value is right.
          type: integer
          minimum: 0
      required:
        - option
      additionalProperties: false
      description: An option that may mend the error.
    Problem:
      type: object
      properties:
        type:
          type: string
          const: about:blank
        title:
          type: string
        status:
          type: integer
          minimum: 400
          maximum: 599
        code:
          type: string
          enum:
            - invalid-request
            - unreadable-move
            - not-in-exam
            - game-not-found
            - exam-not-found
            - not-found
            - method-not-allowed
            - not-acceptable
            - request-timeout
            - version-conflict
            - game-over
            - exam-closed
            - exam-done
            - exam-full
            - nothing-to-undo
            - history-full
            - history-lost
            - precondition-failed
            - too-large
            - unsupported-encoding
            - range-not-satisfiable
            - empty-peg
            - larger-on-smaller
            - same-peg
            - wrong-disk
            - rate-limited
            - internal-error
            - server-full
            - server-busy
            - store-unavailable
        detail:
          type: string
          description: What went wrong and how to fix it, in words for people.
        field:
          description: "The field at fault, as a path with dots: `disks` or
            `puzzles.1.goal`."
          type: string
        advice:
          $ref: "#/components/schemas/Advice"
        summary:
          description: "`detail` without the field, the line and the advice, for a front
            end that has its own words for those."
          type: string
        move:
          description: Which move of the list is at fault. The first is number 1.
          type: integer
          minimum: 0
        line:
          description: The line of the body on which that move stands.
          type: integer
          minimum: 0
        reason:
          description: Why a move could not be read. When you grade, `several-answers` and
            `not-understood` mean that the answer may still be right. The other
            reasons mean that it is wrong.
          type: string
          enum:
            - no-moves
            - elided
            - cut-off
            - no-such-peg
            - several-answers
            - not-understood
        game:
          description: The game as it is now. It comes with `version-conflict`, with
            `attempt`, and when an exam refuses a move.
          $ref: "#/components/schemas/Game"
        attempt:
          description: The result of the ticket's attempt. It comes with `exam-done`, and
            with `exam-closed` if the attempt had begun.
          type: object
          properties:
            sat:
              type: integer
              minimum: 0
              description: How many puzzles were started.
            won:
              type: integer
              minimum: 0
              description: How many puzzles were won.
            optimal:
              type: integer
              minimum: 0
              description: How many puzzles were won in the fewest moves.
            score:
              type: number
              minimum: 0
              maximum: 1
              description: The mean score of all the exam's puzzles. A won puzzle scores
                `optimalMoves / moveCount`. Any other scores 0.
          required:
            - sat
            - won
            - optimal
            - score
          additionalProperties: false
      required:
        - type
        - title
        - status
        - code
        - detail
      additionalProperties: false
      description: An RFC 9457 problem document.
    Move:
      type: object
      properties:
        disk:
          type: integer
          minimum: 1
        from:
          type: string
          enum:
            - A
            - B
            - C
            - D
            - E
            - F
            - G
            - H
        to:
          type: string
          enum:
            - A
            - B
            - C
            - D
            - E
            - F
            - G
            - H
      required:
        - disk
        - from
        - to
      additionalProperties: false
    GameMove:
      type: object
      properties:
        disk:
          type: integer
          minimum: 1
        from:
          type: string
          enum:
            - A
            - B
            - C
        to:
          type: string
          enum:
            - A
            - B
            - C
      required:
        - disk
        - from
        - to
      additionalProperties: false
    NewExam:
      type: object
      properties:
        title:
          description: The title that sitters see. It may have 200 characters.
          type: string
        disks:
          description: How many disks there are. The default is 3, unless `start` or
            `goal` has a letter for each disk.
          type: integer
          minimum: 1
          maximum: 20
        start:
          description: Where the disks start. The default, `A`, puts them all on A. `ACC`
            puts the largest of three on A and the others on C. `random`
            scrambles the disks.
          anyOf:
            - type: string
            - type: integer
            - type: object
              propertyNames:
                type: string
              additionalProperties:
                anyOf:
                  - maxItems: 20
                    type: array
                    items:
                      type: integer
                  - type: "null"
        goal:
          description: The position that wins, written like `start`. With the default,
            `any`, you win by building the tower on any peg except the one where
            the largest disk starts.
          anyOf:
            - type: string
            - type: integer
            - type: object
              propertyNames:
                type: string
              additionalProperties:
                anyOf:
                  - maxItems: 20
                    type: array
                    items:
                      type: integer
                  - type: "null"
        seed:
          description: Use it with a random start. The same seed always gives the same
            scramble.
          type: integer
        distance:
          description: Use it with a random start. The shortest solution will have exactly
            this many moves.
          type: integer
          minimum: 1
        moveLimit:
          description: The game is lost after this many moves. Moves that are undone still
            count.
          anyOf:
            - type: integer
              minimum: 1
            - type: "null"
        exam:
          description: Play under exam rules. The game then gives no help, has no undo or
            reset, and counts the moves that it refuses.
          type: boolean
        optimalMoves:
          description: This field is ignored. It is accepted so that you can send a puzzle
            from GET /puzzles as it is.
          type: integer
          minimum: 0
        prompt:
          description: This field is ignored, like `optimalMoves`.
          type: string
        puzzles:
          description: For an exam of several puzzles, list them here in order, and leave
            `disks`, `start` and so on out.
          minItems: 1
          maxItems: 100
          type: array
          items:
            type: object
            properties:
              disks:
                description: How many disks there are. The default is 3, unless `start` or
                  `goal` has a letter for each disk.
                type: integer
                minimum: 1
                maximum: 20
              start:
                description: Where the disks start. The default, `A`, puts them all on A. `ACC`
                  puts the largest of three on A and the others on C. `random`
                  scrambles the disks.
                anyOf:
                  - type: string
                  - type: integer
                  - type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      anyOf:
                        - maxItems: 20
                          type: array
                          items:
                            type: integer
                        - type: "null"
              goal:
                description: The position that wins, written like `start`. With the default,
                  `any`, you win by building the tower on any peg except the one
                  where the largest disk starts.
                anyOf:
                  - type: string
                  - type: integer
                  - type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      anyOf:
                        - maxItems: 20
                          type: array
                          items:
                            type: integer
                        - type: "null"
              seed:
                description: Use it with a random start. The same seed always gives the same
                  scramble.
                type: integer
              distance:
                description: Use it with a random start. The shortest solution will have exactly
                  this many moves.
                type: integer
                minimum: 1
              moveLimit:
                description: The game is lost after this many moves. Moves that are undone still
                  count.
                anyOf:
                  - type: integer
                    minimum: 1
                  - type: "null"
              exam:
                description: Play under exam rules. The game then gives no help, has no undo or
                  reset, and counts the moves that it refuses.
                type: boolean
              optimalMoves:
                description: This field is ignored. It is accepted so that you can send a puzzle
                  from GET /puzzles as it is.
                type: integer
                minimum: 0
              prompt:
                description: This field is ignored, like `optimalMoves`.
                type: string
            additionalProperties: false
      additionalProperties: false
    NewGame:
      type: object
      properties:
        disks:
          description: How many disks there are. The default is 3, unless `start` or
            `goal` has a letter for each disk.
          type: integer
          minimum: 1
          maximum: 20
        start:
          description: Where the disks start. The default, `A`, puts them all on A. `ACC`
            puts the largest of three on A and the others on C. `random`
            scrambles the disks.
          anyOf:
            - type: string
            - type: integer
            - type: object
              propertyNames:
                type: string
              additionalProperties:
                anyOf:
                  - maxItems: 20
                    type: array
                    items:
                      type: integer
                  - type: "null"
        goal:
          description: The position that wins, written like `start`. With the default,
            `any`, you win by building the tower on any peg except the one where
            the largest disk starts.
          anyOf:
            - type: string
            - type: integer
            - type: object
              propertyNames:
                type: string
              additionalProperties:
                anyOf:
                  - maxItems: 20
                    type: array
                    items:
                      type: integer
                  - type: "null"
        seed:
          description: Use it with a random start. The same seed always gives the same
            scramble.
          type: integer
        distance:
          description: Use it with a random start. The shortest solution will have exactly
            this many moves.
          type: integer
          minimum: 1
        moveLimit:
          description: The game is lost after this many moves. Moves that are undone still
            count.
          anyOf:
            - type: integer
              minimum: 1
            - type: "null"
        exam:
          description: Play under exam rules. The game then gives no help, has no undo or
            reset, and counts the moves that it refuses.
          type: boolean
        optimalMoves:
          description: This field is ignored. It is accepted so that you can send a puzzle
            from GET /puzzles as it is.
          type: integer
          minimum: 0
        prompt:
          description: This field is ignored, like `optimalMoves`.
          type: string
        sit:
          description: To sit an exam, give its code here, and a `name`. The exam sets the
            puzzle, so leave the puzzle's fields out.
          type: string
        name:
          description: Your name in the exam's results. It may have 100 characters.
          type: string
        ticket:
          description: A secret of 16 to 100 characters that you make up for one attempt
            at an exam. Send the same `sit`, `name` and `ticket` again to get
            your running game back, or the next puzzle once that game has ended.
            An exam of several puzzles needs a ticket.
          type: string
      additionalProperties: false
    Health:
      type: object
      properties:
        status:
          type: string
          const: ok
        store:
          type: string
          enum:
            - memory
            - redis
        version:
          type: string
      required:
        - status
        - store
        - version
      additionalProperties: false
    Hint:
      type: object
      properties:
        move:
          anyOf:
            - $ref: "#/components/schemas/GameMove"
            - type: "null"
          description: The first move of a shortest solution from here. It is null once
            the game is over.
        movesRemaining:
          type: integer
          minimum: 0
        reason:
          description: Why this move helps, in words.
          type:
            - string
            - "null"
      required:
        - move
        - movesRemaining
        - reason
      additionalProperties: false
    HistoryPage:
      type: object
      properties:
        total:
          type: integer
          minimum: 0
          description: How many moves there are on all the pages together.
        offset:
          type: integer
          minimum: 0
          description: How many moves come before this page.
        moves:
          type: array
          items:
            type: object
            properties:
              disk:
                type: integer
                minimum: 1
              from:
                type: string
                enum:
                  - A
                  - B
                  - C
              to:
                type: string
                enum:
                  - A
                  - B
                  - C
              at:
                type: string
                format: date-time
              movesRemaining:
                anyOf:
                  - type: integer
                    minimum: 0
                  - type: "null"
                description: The fewest moves that would win after this move. It is null in a
                  running exam.
            required:
              - disk
              - from
              - to
              - at
              - movesRemaining
            additionalProperties: false
        next:
          description: The path and query of the next page. It is null on the last page.
          type:
            - string
            - "null"
      required:
        - total
        - offset
        - moves
        - next
      additionalProperties: false
    WrittenMove:
      anyOf:
        - type: object
          properties:
            from:
              description: A letter, a number, or `left`, `middle` or `right`.
              type:
                - string
                - integer
            to:
              description: A letter, a number, or `left`, `middle` or `right`.
              type:
                - string
                - integer
            disk:
              type: integer
          required:
            - from
            - to
        - type: string
          description: A move as text, such as `AC` or `A to C`.
        - minItems: 2
          maxItems: 3
          type: array
          items:
            description: A letter, a number, or `left`, `middle` or `right`.
            type:
              - string
              - integer
          description: "`[from, to]` or `[disk, from, to]`."
    Moves:
      anyOf:
        - $ref: "#/components/schemas/WrittenMove"
        - type: array
          items:
            $ref: "#/components/schemas/WrittenMove"
        - type: object
          properties:
            moves:
              type: array
              items:
                $ref: "#/components/schemas/WrittenMove"
          required:
            - moves
        - type: object
          properties:
            move:
              $ref: "#/components/schemas/WrittenMove"
          required:
            - move
    Puzzles:
      type: object
      properties:
        seed:
          type: integer
        puzzles:
          type: array
          items:
            type: object
            properties:
              disks:
                type: integer
                minimum: 0
              start:
                type: string
              goal:
                type: string
              optimalMoves:
                type: integer
                minimum: 0
              prompt:
                type: string
                description: The task in plain English. It asks for moves in `<answer>` tags.
            required:
              - disks
              - start
              - goal
              - optimalMoves
              - prompt
            additionalProperties: false
      required:
        - seed
        - puzzles
      additionalProperties: false
    SolutionPage:
      type: object
      properties:
        total:
          type: integer
          minimum: 0
          description: How many moves there are on all the pages together.
        offset:
          type: integer
          minimum: 0
          description: How many moves come before this page.
        moves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
        next:
          description: The path and query of the next page. It is null on the last page.
          type:
            - string
            - "null"
      required:
        - total
        - offset
        - moves
        - next
      additionalProperties: false
    Verdict:
      type: object
      properties:
        verdict:
          type: string
          enum:
            - optimal
            - solved
            - unsolved
            - illegal
            - unreadable
        score:
          type: number
          minimum: 0
          maximum: 1
          description: It is `optimalMoves / validMoves` if the answer solves the puzzle,
            and 0 if it does not.
        validMoves:
          type: integer
          minimum: 0
          description: How many moves were played before the answer ended or went wrong.
        optimalMoves:
          type: integer
          minimum: 0
          description: The length of the shortest solution.
        movesRemaining:
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
          description: The fewest moves that would reach the goal after the valid moves.
            It is null with more than three pegs.
        firstWastedMove:
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
          description: The number of the first move that did not bring the goal closer, if
            any.
        expectedMove:
          anyOf:
            - type: object
              properties:
                move:
                  type: integer
                  minimum: 0
                disk:
                  type: integer
                  minimum: 1
                from:
                  type: string
                  enum:
                    - A
                    - B
                    - C
                to:
                  type: string
                  enum:
                    - A
                    - B
                    - C
              required:
                - move
                - disk
                - from
                - to
              additionalProperties: false
            - type: "null"
          description: The best move at the place where the answer first goes wrong or
            stops short. It is null with more than three pegs.
        towers:
          type: object
          properties:
            A:
              type: array
              items:
                type: integer
                minimum: 1
            B:
              type: array
              items:
                type: integer
                minimum: 1
            C:
              type: array
              items:
                type: integer
                minimum: 1
            D:
              type: array
              items:
                type: integer
                minimum: 1
            E:
              type: array
              items:
                type: integer
                minimum: 1
            F:
              type: array
              items:
                type: integer
                minimum: 1
            G:
              type: array
              items:
                type: integer
                minimum: 1
            H:
              type: array
              items:
                type: integer
                minimum: 1
          required:
            - A
            - B
            - C
          additionalProperties: false
          description: The disks on each peg after the valid moves, from the bottom up.
        firstPeg:
          type: integer
          minimum: 0
          maximum: 1
          description: The number that was read as peg A. It is 1, unless the answer
            counts its pegs from 0.
        skippedLines:
          type: integer
          minimum: 0
          description: How many lines of the text lie outside the answer, not counting
            blank lines.
        answerLines:
          anyOf:
            - type: object
              properties:
                first:
                  type: integer
                  minimum: 0
                last:
                  type: integer
                  minimum: 0
              required:
                - first
                - last
              additionalProperties: false
            - type: "null"
          description: The lines of the answer's first and last move. It is null if there
            was no move.
        puzzle:
          type: object
          properties:
            disks:
              type: integer
              minimum: 0
            pegs:
              type: integer
              minimum: 0
            start:
              type: string
            goal:
              type: string
          required:
            - disks
            - pegs
            - start
            - goal
          additionalProperties: false
          description: The puzzle that the answer was graded against.
        error:
          anyOf:
            - type: object
              properties:
                code:
                  type: string
                  enum:
                    - empty-peg
                    - larger-on-smaller
                    - same-peg
                    - wrong-disk
                    - unreadable-move
                reason:
                  description: Why a move could not be read. When you grade, `several-answers` and
                    `not-understood` mean that the answer may still be right.
                    The other reasons mean that it is wrong.
                  type: string
                  enum:
                    - no-moves
                    - elided
                    - cut-off
                    - no-such-peg
                    - several-answers
                    - not-understood
                move:
                  type: integer
                  minimum: 0
                line:
                  type: integer
                  minimum: 0
                detail:
                  type: string
                advice:
                  $ref: "#/components/schemas/Advice"
                summary:
                  description: "`detail` without the field, the line and the advice, for a front
                    end that has its own words for those."
                  type: string
              required:
                - code
                - move
                - line
                - detail
              additionalProperties: false
            - type: "null"
        moves:
          description: The first 4,096 valid moves. It is there only with `listMoves`.
          type: array
          items:
            type: object
            properties:
              disk:
                type: integer
                minimum: 1
              from:
                type: string
                enum:
                  - A
                  - B
                  - C
                  - D
                  - E
                  - F
                  - G
                  - H
              to:
                type: string
                enum:
                  - A
                  - B
                  - C
                  - D
                  - E
                  - F
                  - G
                  - H
              line:
                type: integer
                minimum: 0
            required:
              - disk
              - from
              - to
              - line
            additionalProperties: false
        illegalMove:
          description: The move that broke a rule. It is there only if `listMoves` is set
            and the move named both its pegs.
          type: object
          properties:
            from:
              type: string
              enum:
                - A
                - B
                - C
                - D
                - E
                - F
                - G
                - H
            to:
              type: string
              enum:
                - A
                - B
                - C
                - D
                - E
                - F
                - G
                - H
          required:
            - from
            - to
          additionalProperties: false
      required:
        - verdict
        - score
        - validMoves
        - optimalMoves
        - movesRemaining
        - firstWastedMove
        - expectedMove
        - towers
        - firstPeg
        - skippedLines
        - answerLines
        - puzzle
        - error
      additionalProperties: false
paths:
  /games:
    post:
      operationId: createGame
      summary: Start a game, or sit an exam
      tags:
        - Play
      description: The body is JSON or form fields. Without a body, the game has three
        disks on peg A.
      parameters:
        - schema:
            type: string
            enum:
              - json
              - text
              - svg
          in: query
          name: format
          required: false
          description: "`text` draws the towers in characters, and `svg` as a picture.
            This parameter overrides the `Accept` header."
        - schema:
            type: boolean
          in: query
          name: color
          required: false
          description: Add ANSI colours to the text drawing.
        - schema:
            type: number
            enum:
              - 0
              - 1
          in: query
          name: firstPeg
          required: false
          description: If you write pegs as numbers, this is the number of peg A. The
            default is 1.
      responses:
        "200":
          description: The sitting that is already running under this ticket.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: k7Qm2ZtVxR4nE9bLc0aHsw
                disks: 3
                start: A
                goal: any
                towers:
                  A:
                    - 3
                    - 2
                  B: []
                  C:
                    - 1
                status: playing
                moveCount: 1
                optimalMoves: 7
                movesRemaining: null
                legalMoves:
                  - AB
                  - CA
                  - CB
                undoCount: 0
                moveLimit: null
                exam: true
                name: Ada
                refusedCount: 0
                assistedCount: 0
                version: 1
                createdAt: 2027-01-01T10:00:00.000Z
                finishedAt: null
                expiresAt: 2027-01-02T10:00:00.000Z
                ending: null
                puzzleNumber: 1
                puzzleCount: 1
            text/plain:
              schema:
                type: string
              example: |2
                    │        │        │
                    │        │        │
                  ▆▆2▆▆      │        │
                 ▆▆▆3▆▆▆     │       ▆1▆
                ━━━━┷━━━━━━━━┷━━━━━━━━┷━━━━
                    A        B        C

                Exam: 1 move made. 0 moves refused.
            image/svg+xml:
              schema:
                type: string
        "201":
          description: The new game.
          headers:
            Location:
              schema:
                type: string
              description: The game's path.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: k7Qm2ZtVxR4nE9bLc0aHsw
                disks: 3
                start: A
                goal: any
                towers:
                  A:
                    - 3
                    - 2
                    - 1
                  B: []
                  C: []
                status: playing
                moveCount: 0
                optimalMoves: 7
                movesRemaining: 7
                legalMoves:
                  - AB
                  - AC
                undoCount: 0
                moveLimit: null
                exam: false
                name: null
                refusedCount: 0
                assistedCount: 0
                version: 0
                createdAt: 2027-01-01T10:00:00.000Z
                finishedAt: null
                expiresAt: 2027-01-02T10:00:00.000Z
                ending: null
                puzzleNumber: null
                puzzleCount: null
            text/plain:
              schema:
                type: string
              example: |2
                    │        │        │
                   ▆1▆       │        │
                  ▆▆2▆▆      │        │
                 ▆▆▆3▆▆▆     │        │
                ━━━━┷━━━━━━━━┷━━━━━━━━┷━━━━
                    A        B        C

                Playing: 0 moves made, 7 to go.
            image/svg+xml:
              schema:
                type: string
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "404":
          description: "`exam-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                exam-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: exam-not-found
                    detail: No exam has this id or code.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "409":
          description: "`exam-closed`, `exam-done`, `exam-full`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                exam-closed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: exam-closed
                    detail: The exam is closed, and takes no more sittings.
                exam-done:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: exam-done
                    detail: This attempt is over, since its last puzzle has ended.
                exam-full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: exam-full
                    detail: The exam has reached its limit of sittings.
            text/plain:
              schema:
                type: string
        "412":
          description: "`precondition-failed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                precondition-failed:
                  value:
                    type: about:blank
                    title: Precondition Failed
                    status: 412
                    code: precondition-failed
                    detail: A condition such as If-Match is not met.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "415":
          description: "`unsupported-encoding`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                unsupported-encoding:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported-encoding
                    detail: The body is compressed.
            text/plain:
              schema:
                type: string
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: rate-limited
                    detail: This client has sent too many requests in a minute.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`server-full`, `server-busy`, `store-unavailable`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                server-full:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-full
                    detail: The server has reached its limit of games or of moves.
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
            text/plain:
              schema:
                type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGame"
            examples:
              classic:
                value:
                  disks: 3
              scrambled:
                value:
                  disks: 5
                  start: random
                  seed: 7
                  goal: C
                  moveLimit: 40
              exam:
                value:
                  disks: 4
                  goal: C
                  moveLimit: 20
                  exam: true
              between two positions:
                value:
                  start: ACC
                  goal: CAA
              sit an exam:
                value:
                  sit: B1MFSCABKJKYGK3G
                  name: Ada
                  ticket: a-secret-that-you-make-up
          application/x-www-form-urlencoded:
            schema:
              $schema: https://json-schema.org/draft/2020-12/schema
              type: object
              properties:
                disks:
                  examples:
                    - "3"
                  type: string
                start:
                  examples:
                    - ""
                  type: string
                goal:
                  examples:
                    - ""
                  type: string
                seed:
                  examples:
                    - ""
                  type: string
                distance:
                  examples:
                    - ""
                  type: string
                moveLimit:
                  examples:
                    - ""
                  type: string
                exam:
                  examples:
                    - ""
                  type: string
                optimalMoves:
                  examples:
                    - ""
                  type: string
                prompt:
                  examples:
                    - ""
                  type: string
                sit:
                  examples:
                    - ""
                  type: string
                name:
                  examples:
                    - ""
                  type: string
                ticket:
                  examples:
                    - ""
                  type: string
              additionalProperties: false
  /games/{id}:
    get:
      operationId: getGame
      summary: See a game
      tags:
        - Play
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /games.
        - schema:
            type: string
            enum:
              - json
              - text
              - svg
          in: query
          name: format
          required: false
          description: "`text` draws the towers in characters, and `svg` as a picture.
            This parameter overrides the `Accept` header."
        - schema:
            type: boolean
          in: query
          name: color
          required: false
          description: Add ANSI colours to the text drawing.
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: k7Qm2ZtVxR4nE9bLc0aHsw
                disks: 3
                start: A
                goal: any
                towers:
                  A:
                    - 3
                    - 2
                  B: []
                  C:
                    - 1
                status: playing
                moveCount: 1
                optimalMoves: 7
                movesRemaining: 6
                legalMoves:
                  - AB
                  - CA
                  - CB
                undoCount: 0
                moveLimit: null
                exam: false
                name: null
                refusedCount: 0
                assistedCount: 0
                version: 1
                createdAt: 2027-01-01T10:00:00.000Z
                finishedAt: null
                expiresAt: 2027-01-02T10:00:00.000Z
                ending: null
                puzzleNumber: null
                puzzleCount: null
            text/plain:
              schema:
                type: string
              example: |2
                    │        │        │
                    │        │        │
                  ▆▆2▆▆      │        │
                 ▆▆▆3▆▆▆     │       ▆1▆
                ━━━━┷━━━━━━━━┷━━━━━━━━┷━━━━
                    A        B        C

                Playing: 1 move made, 6 to go.
            image/svg+xml:
              schema:
                type: string
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "404":
          description: "`game-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: game-not-found
                    detail: No game has this id.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
            text/plain:
              schema:
                type: string
    delete:
      operationId: deleteGame
      summary: Delete a game
      tags:
        - Play
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /games.
        - schema:
            type: string
            enum:
              - json
              - text
          in: query
          name: format
          required: false
          description: The format of the reply. This parameter overrides the `Accept`
            header.
        - schema:
            type: integer
            minimum: 0
          in: query
          name: version
          required: false
          description: Make the change only if the game is still at this version. It is
            then safe to send the request twice.
      responses:
        "204":
          description: The game is gone.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "403":
          description: "`not-in-exam`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-in-exam:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not-in-exam
                    detail: This is not allowed in an exam, or is allowed only in an exam.
            text/plain:
              schema:
                type: string
        "404":
          description: "`game-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: game-not-found
                    detail: No game has this id.
            text/plain:
              schema:
                type: string
        "409":
          description: "`version-conflict`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                version-conflict:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: version-conflict
                    detail: The game is no longer at the given version.
            text/plain:
              schema:
                type: string
        "412":
          description: "`precondition-failed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                precondition-failed:
                  value:
                    type: about:blank
                    title: Precondition Failed
                    status: 412
                    code: precondition-failed
                    detail: A condition such as If-Match is not met.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "415":
          description: "`unsupported-encoding`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                unsupported-encoding:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported-encoding
                    detail: The body is compressed.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`, `server-busy`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
            text/plain:
              schema:
                type: string
  /games/{id}/moves:
    post:
      operationId: playMoves
      summary: Play a move, or a list of moves
      tags:
        - Play
      description: If any move of a list is refused, none of the list is played. The
        error says which move it was.
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /games.
        - schema:
            type: string
            enum:
              - json
              - text
              - svg
          in: query
          name: format
          required: false
          description: "`text` draws the towers in characters, and `svg` as a picture.
            This parameter overrides the `Accept` header."
        - schema:
            type: boolean
          in: query
          name: color
          required: false
          description: Add ANSI colours to the text drawing.
        - schema:
            type: integer
            minimum: 0
          in: query
          name: version
          required: false
          description: Make the change only if the game is still at this version. It is
            then safe to send the request twice.
        - schema:
            type: number
            enum:
              - 0
              - 1
          in: query
          name: firstPeg
          required: false
          description: If you write pegs as numbers, this is the number of peg A. The
            default is 1.
        - schema:
            type: boolean
          in: query
          name: assisted
          required: false
          description: Set this if the moves came from a hint or the solver. A win then
            counts as won with help.
      responses:
        "200":
          description: The game after the moves.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: k7Qm2ZtVxR4nE9bLc0aHsw
                disks: 3
                start: A
                goal: any
                towers:
                  A:
                    - 3
                    - 2
                  B: []
                  C:
                    - 1
                status: playing
                moveCount: 1
                optimalMoves: 7
                movesRemaining: 6
                legalMoves:
                  - AB
                  - CA
                  - CB
                undoCount: 0
                moveLimit: null
                exam: false
                name: null
                refusedCount: 0
                assistedCount: 0
                version: 1
                createdAt: 2027-01-01T10:00:00.000Z
                finishedAt: null
                expiresAt: 2027-01-02T10:00:00.000Z
                ending: null
                puzzleNumber: null
                puzzleCount: null
            text/plain:
              schema:
                type: string
              example: |2
                    │        │        │
                    │        │        │
                  ▆▆2▆▆      │        │
                 ▆▆▆3▆▆▆     │       ▆1▆
                ━━━━┷━━━━━━━━┷━━━━━━━━┷━━━━
                    A        B        C

                Playing: 1 move made, 6 to go.
            image/svg+xml:
              schema:
                type: string
        "400":
          description: "`invalid-request`, `unreadable-move`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
                unreadable-move:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: unreadable-move
                    detail: Part of the body cannot be read as a move.
            text/plain:
              schema:
                type: string
        "404":
          description: "`game-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: game-not-found
                    detail: No game has this id.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "409":
          description: "`version-conflict`, `game-over`, `history-full`, `history-lost`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                version-conflict:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: version-conflict
                    detail: The game is no longer at the given version.
                game-over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: game-over
                    detail: The game is won or lost.
                history-full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: history-full
                    detail: The game has reached its limit of moves.
                history-lost:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: history-lost
                    detail: The store has lost the game's moves.
            text/plain:
              schema:
                type: string
        "412":
          description: "`precondition-failed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                precondition-failed:
                  value:
                    type: about:blank
                    title: Precondition Failed
                    status: 412
                    code: precondition-failed
                    detail: A condition such as If-Match is not met.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "415":
          description: "`unsupported-encoding`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                unsupported-encoding:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported-encoding
                    detail: The body is compressed.
            text/plain:
              schema:
                type: string
        "422":
          description: "`empty-peg`, `larger-on-smaller`, `same-peg`, `wrong-disk`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                empty-peg:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: empty-peg
                    detail: The peg has no disk to move.
                larger-on-smaller:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: larger-on-smaller
                    detail: The disk would lie on a smaller one.
                same-peg:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: same-peg
                    detail: A move needs two different pegs.
                wrong-disk:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: wrong-disk
                    detail: The move names a disk that is not on top of its peg.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`, `server-busy`, `server-full`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
                server-full:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-full
                    detail: The server has reached its limit of games or of moves.
            text/plain:
              schema:
                type: string
      requestBody:
        required: true
        description: One move or a list of moves, as JSON, lines of text, tuples or CSV.
          You can paste a solution in as it is.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Moves"
            examples:
              one move:
                value:
                  from: A
                  to: C
              then a list:
                value:
                  - AB
                  - CB
                  - AC
          text/plain:
            schema:
              type: string
            example: |
              A to C
              A to B
              C to B
    get:
      operationId: getHistory
      summary: List the moves made
      tags:
        - Play
      description: You can send the reply to another game as its moves, in any of the
        formats, up to 64 MiB.
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /games.
        - schema:
            default: 0
            type: integer
            minimum: 0
          in: query
          name: offset
          required: false
          description: How many moves to skip.
        - schema:
            default: 1024
            anyOf:
              - type: integer
                minimum: 1
              - type: string
                const: all
          in: query
          name: limit
          required: false
          description: The most moves to send, or `all`. Use curl for more than a few
            thousand moves, since Swagger UI would freeze.
        - schema:
            type: string
            enum:
              - json
              - text
              - csv
          in: query
          name: format
          required: false
          description: The format of the reply. This parameter overrides the `Accept`
            header.
      responses:
        "200":
          description: A page of the history.
          headers:
            Link:
              schema:
                type: string
              description: The next page, as `rel="next"`, if there is one.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HistoryPage"
              example:
                total: 2
                offset: 0
                moves:
                  - disk: 1
                    from: A
                    to: C
                    at: 2027-01-01T10:00:04.000Z
                    movesRemaining: 6
                  - disk: 2
                    from: A
                    to: B
                    at: 2027-01-01T10:00:04.000Z
                    movesRemaining: 5
                next: null
            text/plain:
              schema:
                type: string
              example: |
                Move disk 1 from A to C # 2027-01-01T10:00:04.000Z, 6 left
                Move disk 2 from A to B # 2027-01-01T10:00:04.000Z, 5 left
            text/csv:
              schema:
                type: string
              example: |
                disk,from,to,at,movesRemaining
                1,A,C,2027-01-01T10:00:04.000Z,6
                2,A,B,2027-01-01T10:00:04.000Z,5
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "404":
          description: "`game-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: game-not-found
                    detail: No game has this id.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "409":
          description: "`history-lost`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                history-lost:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: history-lost
                    detail: The store has lost the game's moves.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`, `server-busy`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
            text/plain:
              schema:
                type: string
  /games/{id}/undo:
    post:
      operationId: undoMove
      summary: Take back the last move
      tags:
        - Play
      description: The move still counts toward a move limit.
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /games.
        - schema:
            type: string
            enum:
              - json
              - text
              - svg
          in: query
          name: format
          required: false
          description: "`text` draws the towers in characters, and `svg` as a picture.
            This parameter overrides the `Accept` header."
        - schema:
            type: boolean
          in: query
          name: color
          required: false
          description: Add ANSI colours to the text drawing.
        - schema:
            type: integer
            minimum: 0
          in: query
          name: version
          required: false
          description: Make the change only if the game is still at this version. It is
            then safe to send the request twice.
      responses:
        "200":
          description: The game without that move.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: k7Qm2ZtVxR4nE9bLc0aHsw
                disks: 3
                start: A
                goal: any
                towers:
                  A:
                    - 3
                    - 2
                  B: []
                  C:
                    - 1
                status: playing
                moveCount: 1
                optimalMoves: 7
                movesRemaining: 6
                legalMoves:
                  - AB
                  - CA
                  - CB
                undoCount: 0
                moveLimit: null
                exam: false
                name: null
                refusedCount: 0
                assistedCount: 0
                version: 1
                createdAt: 2027-01-01T10:00:00.000Z
                finishedAt: null
                expiresAt: 2027-01-02T10:00:00.000Z
                ending: null
                puzzleNumber: null
                puzzleCount: null
            text/plain:
              schema:
                type: string
              example: |2
                    │        │        │
                    │        │        │
                  ▆▆2▆▆      │        │
                 ▆▆▆3▆▆▆     │       ▆1▆
                ━━━━┷━━━━━━━━┷━━━━━━━━┷━━━━
                    A        B        C

                Playing: 1 move made, 6 to go.
            image/svg+xml:
              schema:
                type: string
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "403":
          description: "`not-in-exam`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-in-exam:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not-in-exam
                    detail: This is not allowed in an exam, or is allowed only in an exam.
            text/plain:
              schema:
                type: string
        "404":
          description: "`game-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: game-not-found
                    detail: No game has this id.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "409":
          description: "`version-conflict`, `nothing-to-undo`, `history-lost`, `game-over`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                version-conflict:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: version-conflict
                    detail: The game is no longer at the given version.
                nothing-to-undo:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: nothing-to-undo
                    detail: No move has been made yet.
                history-lost:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: history-lost
                    detail: The store has lost the game's moves.
                game-over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: game-over
                    detail: The game is won or lost.
            text/plain:
              schema:
                type: string
        "412":
          description: "`precondition-failed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                precondition-failed:
                  value:
                    type: about:blank
                    title: Precondition Failed
                    status: 412
                    code: precondition-failed
                    detail: A condition such as If-Match is not met.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "415":
          description: "`unsupported-encoding`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                unsupported-encoding:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported-encoding
                    detail: The body is compressed.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`, `server-busy`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
            text/plain:
              schema:
                type: string
  /games/{id}/reset:
    post:
      operationId: resetGame
      summary: Go back to the start
      tags:
        - Play
      description: The disks go back to their start. The history is emptied, and the
        counts of moves go back to 0.
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /games.
        - schema:
            type: string
            enum:
              - json
              - text
              - svg
          in: query
          name: format
          required: false
          description: "`text` draws the towers in characters, and `svg` as a picture.
            This parameter overrides the `Accept` header."
        - schema:
            type: boolean
          in: query
          name: color
          required: false
          description: Add ANSI colours to the text drawing.
        - schema:
            type: integer
            minimum: 0
          in: query
          name: version
          required: false
          description: Make the change only if the game is still at this version. It is
            then safe to send the request twice.
      responses:
        "200":
          description: The game at its start.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: k7Qm2ZtVxR4nE9bLc0aHsw
                disks: 3
                start: A
                goal: any
                towers:
                  A:
                    - 3
                    - 2
                    - 1
                  B: []
                  C: []
                status: playing
                moveCount: 0
                optimalMoves: 7
                movesRemaining: 7
                legalMoves:
                  - AB
                  - AC
                undoCount: 0
                moveLimit: null
                exam: false
                name: null
                refusedCount: 0
                assistedCount: 0
                version: 0
                createdAt: 2027-01-01T10:00:00.000Z
                finishedAt: null
                expiresAt: 2027-01-02T10:00:00.000Z
                ending: null
                puzzleNumber: null
                puzzleCount: null
            text/plain:
              schema:
                type: string
              example: |2
                    │        │        │
                   ▆1▆       │        │
                  ▆▆2▆▆      │        │
                 ▆▆▆3▆▆▆     │        │
                ━━━━┷━━━━━━━━┷━━━━━━━━┷━━━━
                    A        B        C

                Playing: 0 moves made, 7 to go.
            image/svg+xml:
              schema:
                type: string
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "403":
          description: "`not-in-exam`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-in-exam:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not-in-exam
                    detail: This is not allowed in an exam, or is allowed only in an exam.
            text/plain:
              schema:
                type: string
        "404":
          description: "`game-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: game-not-found
                    detail: No game has this id.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "409":
          description: "`version-conflict`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                version-conflict:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: version-conflict
                    detail: The game is no longer at the given version.
            text/plain:
              schema:
                type: string
        "412":
          description: "`precondition-failed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                precondition-failed:
                  value:
                    type: about:blank
                    title: Precondition Failed
                    status: 412
                    code: precondition-failed
                    detail: A condition such as If-Match is not met.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "415":
          description: "`unsupported-encoding`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                unsupported-encoding:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported-encoding
                    detail: The body is compressed.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`, `server-busy`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
            text/plain:
              schema:
                type: string
  /games/{id}/events:
    get:
      operationId: watchGame
      summary: Watch a game live
      tags:
        - Play
      description: A stream of server-sent events. An event named `game` comes at
        once, and again after each change. Its data is the game, and its id is
        the game's version. A client that falls behind gets only the latest
        state. When the game is deleted or expires, an event named `gone` ends
        the stream.
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /games.
        - schema:
            type: integer
            minimum: 1
          example: 1
          in: query
          name: limit
          required: false
          description: End the stream after this many events. **In Swagger UI keep it at
            1**, since Swagger UI shows nothing until the stream ends.
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: k7Qm2ZtVxR4nE9bLc0aHsw
                disks: 3
                start: A
                goal: any
                towers:
                  A:
                    - 3
                    - 2
                  B: []
                  C:
                    - 1
                status: playing
                moveCount: 1
                optimalMoves: 7
                movesRemaining: 6
                legalMoves:
                  - AB
                  - CA
                  - CB
                undoCount: 0
                moveLimit: null
                exam: false
                name: null
                refusedCount: 0
                assistedCount: 0
                version: 1
                createdAt: 2027-01-01T10:00:00.000Z
                finishedAt: null
                expiresAt: 2027-01-02T10:00:00.000Z
                ending: null
                puzzleNumber: null
                puzzleCount: null
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "404":
          description: "`game-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: game-not-found
                    detail: No game has this id.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`, `server-busy`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
            text/plain:
              schema:
                type: string
  /games/{id}/hint:
    get:
      operationId: getHint
      summary: Get the best next move
      tags:
        - Solve
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /games.
        - schema:
            type: string
            enum:
              - json
              - text
          in: query
          name: format
          required: false
          description: The format of the reply. This parameter overrides the `Accept`
            header.
      responses:
        "200":
          description: The hint.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Hint"
              example:
                move:
                  disk: 2
                  from: A
                  to: B
                movesRemaining: 6
                reason: It makes way for disk 3 to go from A to C.
            text/plain:
              schema:
                type: string
              example: |
                Move disk 2 from A to B
                # It makes way for disk 3 to go from A to C.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "403":
          description: "`not-in-exam`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-in-exam:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not-in-exam
                    detail: This is not allowed in an exam, or is allowed only in an exam.
            text/plain:
              schema:
                type: string
        "404":
          description: "`game-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: game-not-found
                    detail: No game has this id.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
            text/plain:
              schema:
                type: string
  /solution:
    get:
      operationId: solvePuzzle
      summary: Solve a puzzle
      tags:
        - Solve
      description: On three pegs it solves from any position to any other. With more
        pegs it moves a whole tower, by the Frame–Stewart algorithm.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 53
          example: 3
          in: query
          name: disks
          required: false
          description: How many disks there are. The default is 3, unless `start` or
            `goal` has a letter for each disk.
        - schema:
            type: integer
            minimum: 3
            maximum: 8
          in: query
          name: pegs
          required: false
          description: How many pegs there are. The default is 3. With more, `start` and
            `goal` must each be a single peg.
        - schema:
            type: string
          in: query
          name: start
          required: false
          description: Where the disks start. The default, `A`, puts them all on A. `ACC`
            puts the largest of three on A and the others on C.
        - schema:
            type: string
          in: query
          name: goal
          required: false
          description: The position that wins, written like `start`. With the default,
            `any`, you win by building the tower on any peg except the one where
            the largest disk starts.
        - schema:
            type: number
            enum:
              - 0
              - 1
          in: query
          name: firstPeg
          required: false
          description: If you write pegs as numbers, this is the number of peg A. The
            default is 1.
        - schema:
            default: 0
            type: integer
            minimum: 0
          in: query
          name: offset
          required: false
          description: How many moves to skip.
        - schema:
            default: 1024
            anyOf:
              - type: integer
                minimum: 1
              - type: string
                const: all
          in: query
          name: limit
          required: false
          description: The most moves to send, or `all`. Use curl for more than a few
            thousand moves, since Swagger UI would freeze.
        - schema:
            type: string
            enum:
              - json
              - text
              - csv
              - outline
          in: query
          name: format
          required: false
          description: "`outline` shows the recursion, and is never split into pages. This
            parameter overrides the `Accept` header."
      responses:
        "200":
          description: A page of the shortest solution.
          headers:
            Link:
              schema:
                type: string
              description: The next page, as `rel="next"`, if there is one.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SolutionPage"
              example:
                total: 3
                offset: 0
                moves:
                  - disk: 1
                    from: A
                    to: B
                  - disk: 2
                    from: A
                    to: C
                  - disk: 1
                    from: B
                    to: C
                next: null
            text/plain:
              schema:
                type: string
              example: |
                Move disk 1 from A to B
                Move disk 2 from A to C
                Move disk 1 from B to C
            text/csv:
              schema:
                type: string
              example: |
                disk,from,to
                1,A,B
                2,A,C
                1,B,C
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: rate-limited
                    detail: This client has sent too many requests in a minute.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`server-busy`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
            text/plain:
              schema:
                type: string
  /games/{id}/solution:
    get:
      operationId: solveGame
      summary: Solve a game
      tags:
        - Solve
      description: It lists the shortest way to the goal, and does not change the
        game. To play the solution, send the reply as the game's moves.
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /games.
        - schema:
            default: 0
            type: integer
            minimum: 0
          in: query
          name: offset
          required: false
          description: How many moves to skip.
        - schema:
            default: 1024
            anyOf:
              - type: integer
                minimum: 1
              - type: string
                const: all
          in: query
          name: limit
          required: false
          description: The most moves to send, or `all`. Use curl for more than a few
            thousand moves, since Swagger UI would freeze.
        - schema:
            type: string
            enum:
              - json
              - text
              - csv
              - outline
          in: query
          name: format
          required: false
          description: "`outline` shows the recursion, and is never split into pages. This
            parameter overrides the `Accept` header."
        - schema:
            default: current
            type: string
            enum:
              - current
              - start
          in: query
          name: from
          required: false
          description: Whether to solve from the game's current position, or from its start.
      responses:
        "200":
          description: A page of the shortest solution.
          headers:
            Link:
              schema:
                type: string
              description: The next page, as `rel="next"`, if there is one.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SolutionPage"
              example:
                total: 3
                offset: 0
                moves:
                  - disk: 1
                    from: A
                    to: B
                  - disk: 2
                    from: A
                    to: C
                  - disk: 1
                    from: B
                    to: C
                next: null
            text/plain:
              schema:
                type: string
              example: |
                Move disk 1 from A to B
                Move disk 2 from A to C
                Move disk 1 from B to C
            text/csv:
              schema:
                type: string
              example: |
                disk,from,to
                1,A,B
                2,A,C
                1,B,C
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "403":
          description: "`not-in-exam`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-in-exam:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not-in-exam
                    detail: This is not allowed in an exam, or is allowed only in an exam.
            text/plain:
              schema:
                type: string
        "404":
          description: "`game-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: game-not-found
                    detail: No game has this id.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: rate-limited
                    detail: This client has sent too many requests in a minute.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`, `server-busy`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
            text/plain:
              schema:
                type: string
  /verify:
    post:
      operationId: verifyMoves
      summary: Grade an answer
      tags:
        - Grade
      description: The body is a list of moves, a program's output or a model's whole
        reply. A wrong answer gets status 200 too, so look at `verdict`.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 53
          example: 3
          in: query
          name: disks
          required: false
          description: How many disks there are. The default is 3, unless `start` or
            `goal` has a letter for each disk.
        - schema:
            type: integer
            minimum: 3
            maximum: 8
          in: query
          name: pegs
          required: false
          description: How many pegs there are. The default is 3. With more, `start` and
            `goal` must each be a single peg.
        - schema:
            type: string
          in: query
          name: start
          required: false
          description: Where the disks start. The default, `A`, puts them all on A. `ACC`
            puts the largest of three on A and the others on C.
        - schema:
            type: string
          in: query
          name: goal
          required: false
          description: The position that wins, written like `start`. With the default,
            `any`, you win by building the tower on any peg except the one where
            the largest disk starts.
        - schema:
            type: number
            enum:
              - 0
              - 1
          in: query
          name: firstPeg
          required: false
          description: If you write pegs as numbers, this is the number of peg A. The
            default is 1.
        - schema:
            type: string
          in: query
          name: pegNames
          required: false
          description: If the answer has its own names for the pegs, list them from left
            to right, such as `Rome,Oslo,Bern`.
        - schema:
            type: boolean
          in: query
          name: strict
          required: false
          description: Accept only moves, as a game does. Any other text makes the answer
            unreadable.
        - schema:
            type: string
          in: query
          name: answerTag
          required: false
          description: Grade only what is in the last tag of this name, such as `answer`.
            The tag must hold only moves. Use this when a benchmark's score or a
            training reward depends on the verdict.
        - schema:
            type: boolean
          in: query
          name: listMoves
          required: false
          description: Add the valid moves to the verdict, as they were read.
        - schema:
            type: string
            enum:
              - json
              - text
          in: query
          name: format
          required: false
          description: The format of the reply. This parameter overrides the `Accept`
            header.
      responses:
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Verdict"
              example:
                verdict: illegal
                score: 0
                validMoves: 1
                optimalMoves: 7
                movesRemaining: 6
                firstWastedMove: null
                expectedMove:
                  move: 2
                  disk: 2
                  from: A
                  to: B
                towers:
                  A:
                    - 3
                    - 2
                  B: []
                  C:
                    - 1
                firstPeg: 1
                skippedLines: 0
                answerLines:
                  first: 1
                  last: 1
                puzzle:
                  disks: 3
                  pegs: 3
                  start: A
                  goal: any
                error:
                  code: larger-on-smaller
                  move: 2
                  line: 1
                  detail: Disk 2 cannot go on the smaller disk 1 on C.
            text/plain:
              schema:
                type: string
              example: >
                illegal: 1 valid move; the shortest solution has 7.

                Move 2, line 1 (larger-on-smaller): Disk 2 cannot go on the
                smaller disk 1 on C.

                Expected move 2: disk 2 from A to B.

                Towers: A [3, 2], B [], C [1], 6 moves from the goal.

                Puzzle: 3 disks on 3 pegs, from A to any other peg.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "415":
          description: "`unsupported-encoding`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                unsupported-encoding:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported-encoding
                    detail: The body is compressed.
            text/plain:
              schema:
                type: string
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: rate-limited
                    detail: This client has sent too many requests in a minute.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`server-busy`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
            text/plain:
              schema:
                type: string
      requestBody:
        required: true
        description: One move or a list of moves, as JSON, lines of text, tuples or CSV.
          You can paste a solution in as it is.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Moves"
            examples:
              optimal:
                value:
                  - AC
                  - AB
                  - CB
                  - AC
                  - BA
                  - BC
                  - AC
              illegal:
                value:
                  - AC
                  - AC
          text/plain:
            schema:
              type: string
            example: |
              Here is my answer:
              moves = [[1, 0, 2], [2, 0, 1], [1, 2, 1]]
  /puzzles:
    get:
      operationId: generatePuzzles
      summary: Make puzzles for a test
      tags:
        - Grade
      description: Each puzzle goes from one position to another on three pegs. No two
        in a reply are the same.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 20
          in: query
          name: disks
          required: false
          description: How many disks each puzzle has. The default is 3.
        - schema:
            type: string
          in: query
          name: start
          required: false
          description: Give all the puzzles this start, such as `A` or `ACC`. Without it,
            each has a random start.
        - schema:
            type: string
          in: query
          name: goal
          required: false
          description: Give all the puzzles this goal. Without it, each has a random goal.
        - schema:
            type: integer
            minimum: 1
          in: query
          name: distance
          required: false
          description: The shortest solution will have exactly this many moves. Without
            it, the length is random.
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: count
          required: false
          description: How many puzzles to make. The default is 10, or fewer if fewer exist.
        - schema:
            type: integer
          in: query
          name: seed
          required: false
          description: With the same seed and the same other fields, you get the same
            puzzles in every release.
      responses:
        "200":
          description: The puzzles.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Puzzles"
              example:
                seed: 7
                puzzles:
                  - disks: 3
                    start: ABB
                    goal: BCA
                    optimalMoves: 5
                    prompt: >-
                      Solve this Towers of Hanoi puzzle. There are three pegs,
                      A, B and C, and 3 disks, numbered by size. Disk 1 is the
                      smallest.


                      A move takes the top disk off one peg and puts it on top
                      of another. A disk may never lie on a smaller one.


                      The start, with each peg's disks listed from bottom to
                      top:

                      Peg A: 3

                      Peg B: 2, 1

                      Peg C: empty


                      The goal, listed in the same way:

                      Peg A: 1

                      Peg B: 3

                      Peg C: 2


                      Reach the goal in as few moves as you can. Put your final
                      list of moves between <answer> and </answer>, one move on
                      each line, in the form "Move disk <number> from <peg> to
                      <peg>". Write out every move.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: rate-limited
                    detail: This client has sent too many requests in a minute.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`server-busy`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
            text/plain:
              schema:
                type: string
  /exams:
    post:
      operationId: setExam
      summary: Set an exam
      tags:
        - Examine
      description: Keep the reply's `id` secret, and hand out its `code`. To sit the
        exam, each person sends the code as `sit` to POST /games, with a `name`.
      parameters:
        - schema:
            type: string
            enum:
              - json
              - csv
              - text
          in: query
          name: format
          required: false
          description: The format of the reply. This parameter overrides the `Accept`
            header.
        - schema:
            type: string
            enum:
              - sittings
              - attempts
              - students
          in: query
          name: rows
          required: false
          description: Whether the CSV or the text has a row for each sitting, which is
            the default, for each attempt, or for each student.
        - schema:
            type: number
            enum:
              - 0
              - 1
          in: query
          name: firstPeg
          required: false
          description: If you write pegs as numbers, this is the number of peg A. The
            default is 1.
      responses:
        "201":
          description: The new exam.
          headers:
            Location:
              schema:
                type: string
              description: The exam's path.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Exam"
              example:
                id: Zt5hW8cKq1uYb3NfLx7aEg
                code: B1MFSCABKJKYGK3G
                title: Week 3
                open: true
                disks: 3
                start: A
                goal: any
                distance: null
                moveLimit: null
                createdAt: 2027-01-01T10:00:00.000Z
                expiresAt: 2027-06-30T10:00:00.000Z
                puzzles:
                  - disks: 3
                    start: A
                    goal: any
                    distance: null
                    moveLimit: null
                students: []
                attempts: []
                sittings: []
            text/csv:
              schema:
                type: string
              example: |
                name,attempt,status,moveCount,optimalMoves,movesRemaining,refusedCount,firstWastedMove,planningSeconds,seconds,createdAt,game,ending,puzzleNumber,disks,start,goal
            text/plain:
              schema:
                type: string
              example: |
                Week 3: open, 0 sittings.
                Code to hand out: B1MFSCABKJKYGK3G
                Id to keep: Zt5hW8cKq1uYb3NfLx7aEg
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "412":
          description: "`precondition-failed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                precondition-failed:
                  value:
                    type: about:blank
                    title: Precondition Failed
                    status: 412
                    code: precondition-failed
                    detail: A condition such as If-Match is not met.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "415":
          description: "`unsupported-encoding`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                unsupported-encoding:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported-encoding
                    detail: The body is compressed.
            text/plain:
              schema:
                type: string
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: rate-limited
                    detail: This client has sent too many requests in a minute.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`server-full`, `server-busy`, `store-unavailable`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                server-full:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-full
                    detail: The server has reached its limit of games or of moves.
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
            text/plain:
              schema:
                type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewExam"
            examples:
              the same puzzle for all:
                value:
                  title: Week 3
                  disks: 3
                  goal: C
                  moveLimit: 20
              a fresh scramble for each:
                value:
                  title: Week 4
                  disks: 4
                  start: random
                  goal: C
                  distance: 10
              several puzzles:
                value:
                  title: Week 5
                  puzzles:
                    - disks: 3
                      goal: C
                    - disks: 4
                      start: random
                      goal: C
          application/x-www-form-urlencoded:
            schema:
              $schema: https://json-schema.org/draft/2020-12/schema
              type: object
              properties:
                title:
                  examples:
                    - Week 3
                  type: string
                disks:
                  examples:
                    - "3"
                  type: string
                start:
                  examples:
                    - ""
                  type: string
                goal:
                  examples:
                    - C
                  type: string
                seed:
                  examples:
                    - ""
                  type: string
                distance:
                  examples:
                    - ""
                  type: string
                moveLimit:
                  examples:
                    - "20"
                  type: string
                exam:
                  examples:
                    - ""
                  type: string
                optimalMoves:
                  examples:
                    - ""
                  type: string
                prompt:
                  examples:
                    - ""
                  type: string
              additionalProperties: false
    get:
      operationId: getExamCover
      summary: See an exam as a sitter
      tags:
        - Examine
      description: It gives the title, the number of puzzles, and whether the exam is
        open. It shows no puzzle and no result.
      parameters:
        - schema:
            type: string
          in: query
          name: code
          required: true
          description: The code that was handed out.
      responses:
        "200":
          description: What a sitter may know.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExamCover"
              example:
                title: Week 3
                open: true
                puzzleCount: 1
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "404":
          description: "`exam-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                exam-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: exam-not-found
                    detail: No exam has this id or code.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
            text/plain:
              schema:
                type: string
  /exams/{id}:
    get:
      operationId: getExam
      summary: Collect the results
      tags:
        - Examine
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /exams.
        - schema:
            type: string
            enum:
              - json
              - csv
              - text
          in: query
          name: format
          required: false
          description: The format of the reply. This parameter overrides the `Accept`
            header.
        - schema:
            type: string
            enum:
              - sittings
              - attempts
              - students
          in: query
          name: rows
          required: false
          description: Whether the CSV or the text has a row for each sitting, which is
            the default, for each attempt, or for each student.
      responses:
        "200":
          description: The exam with its sittings.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Exam"
              example:
                id: Zt5hW8cKq1uYb3NfLx7aEg
                code: B1MFSCABKJKYGK3G
                title: Week 3
                open: true
                disks: 3
                start: A
                goal: any
                distance: null
                moveLimit: null
                createdAt: 2027-01-01T10:00:00.000Z
                expiresAt: 2027-06-30T10:00:00.000Z
                puzzles:
                  - disks: 3
                    start: A
                    goal: any
                    distance: null
                    moveLimit: null
                students:
                  - name: Ada
                    attempts: 1
                    firstScore: 0
                    bestScore: 0
                    lastScore: 0
                attempts:
                  - name: Ada
                    attempt: 1
                    sat: 1
                    won: 0
                    optimal: 0
                    score: 0
                sittings:
                  - name: Ada
                    attempt: 1
                    status: lost
                    moveCount: 1
                    optimalMoves: 7
                    movesRemaining: 6
                    refusedCount: 1
                    firstWastedMove: null
                    planningSeconds: 4
                    seconds: 30
                    createdAt: 2027-01-01T10:00:00.000Z
                    game: k7Qm2ZtVxR4nE9bLc0aHsw
                    ending: resigned
                    puzzleNumber: 1
                    disks: 3
                    start: A
                    goal: any
            text/csv:
              schema:
                type: string
              example: |
                name,attempt,status,moveCount,optimalMoves,movesRemaining,refusedCount,firstWastedMove,planningSeconds,seconds,createdAt,game,ending,puzzleNumber,disks,start,goal
                Ada,1,lost,1,7,6,1,,4,30,2027-01-01T10:00:00.000Z,k7Qm2ZtVxR4nE9bLc0aHsw,resigned,1,3,A,any
            text/plain:
              schema:
                type: string
              example: >
                Week 3: open, 1 sitting.

                Code to hand out: B1MFSCABKJKYGK3G

                Id to keep: Zt5hW8cKq1uYb3NfLx7aEg

                resigned         1 move (best 7), 1 refused, 30 s, attempt 1:
                Ada
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "404":
          description: "`exam-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                exam-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: exam-not-found
                    detail: No exam has this id or code.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: rate-limited
                    detail: This client has sent too many requests in a minute.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`server-busy`, `store-unavailable`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
            text/plain:
              schema:
                type: string
    delete:
      operationId: deleteExam
      summary: Delete an exam and its sittings
      tags:
        - Examine
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /exams.
        - schema:
            type: string
            enum:
              - json
              - text
          in: query
          name: format
          required: false
          description: The format of the reply. This parameter overrides the `Accept`
            header.
      responses:
        "204":
          description: The exam is gone.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "404":
          description: "`exam-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                exam-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: exam-not-found
                    detail: No exam has this id or code.
            text/plain:
              schema:
                type: string
        "412":
          description: "`precondition-failed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                precondition-failed:
                  value:
                    type: about:blank
                    title: Precondition Failed
                    status: 412
                    code: precondition-failed
                    detail: A condition such as If-Match is not met.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "415":
          description: "`unsupported-encoding`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                unsupported-encoding:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported-encoding
                    detail: The body is compressed.
            text/plain:
              schema:
                type: string
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: rate-limited
                    detail: This client has sent too many requests in a minute.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`server-busy`, `store-unavailable`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
            text/plain:
              schema:
                type: string
  /exams/{id}/close:
    post:
      operationId: closeExam
      summary: Close an exam
      tags:
        - Examine
      description: Nobody can sit the exam afterwards. Games that are still running
        end as `closed`, and stay in the results.
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /exams.
        - schema:
            type: string
            enum:
              - json
              - csv
              - text
          in: query
          name: format
          required: false
          description: The format of the reply. This parameter overrides the `Accept`
            header.
        - schema:
            type: string
            enum:
              - sittings
              - attempts
              - students
          in: query
          name: rows
          required: false
          description: Whether the CSV or the text has a row for each sitting, which is
            the default, for each attempt, or for each student.
      responses:
        "200":
          description: The final results.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Exam"
              example:
                id: Zt5hW8cKq1uYb3NfLx7aEg
                code: B1MFSCABKJKYGK3G
                title: Week 3
                open: false
                disks: 3
                start: A
                goal: any
                distance: null
                moveLimit: null
                createdAt: 2027-01-01T10:00:00.000Z
                expiresAt: 2027-06-30T10:00:00.000Z
                puzzles:
                  - disks: 3
                    start: A
                    goal: any
                    distance: null
                    moveLimit: null
                students:
                  - name: Ada
                    attempts: 1
                    firstScore: 0
                    bestScore: 0
                    lastScore: 0
                attempts:
                  - name: Ada
                    attempt: 1
                    sat: 1
                    won: 0
                    optimal: 0
                    score: 0
                sittings:
                  - name: Ada
                    attempt: 1
                    status: lost
                    moveCount: 1
                    optimalMoves: 7
                    movesRemaining: 6
                    refusedCount: 1
                    firstWastedMove: null
                    planningSeconds: 4
                    seconds: 30
                    createdAt: 2027-01-01T10:00:00.000Z
                    game: k7Qm2ZtVxR4nE9bLc0aHsw
                    ending: resigned
                    puzzleNumber: 1
                    disks: 3
                    start: A
                    goal: any
            text/csv:
              schema:
                type: string
              example: |
                name,attempt,status,moveCount,optimalMoves,movesRemaining,refusedCount,firstWastedMove,planningSeconds,seconds,createdAt,game,ending,puzzleNumber,disks,start,goal
                Ada,1,lost,1,7,6,1,,4,30,2027-01-01T10:00:00.000Z,k7Qm2ZtVxR4nE9bLc0aHsw,resigned,1,3,A,any
            text/plain:
              schema:
                type: string
              example: >
                Week 3: closed, 1 sitting.

                Code to hand out: B1MFSCABKJKYGK3G

                Id to keep: Zt5hW8cKq1uYb3NfLx7aEg

                resigned         1 move (best 7), 1 refused, 30 s, attempt 1:
                Ada
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "404":
          description: "`exam-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                exam-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: exam-not-found
                    detail: No exam has this id or code.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "412":
          description: "`precondition-failed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                precondition-failed:
                  value:
                    type: about:blank
                    title: Precondition Failed
                    status: 412
                    code: precondition-failed
                    detail: A condition such as If-Match is not met.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "415":
          description: "`unsupported-encoding`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                unsupported-encoding:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported-encoding
                    detail: The body is compressed.
            text/plain:
              schema:
                type: string
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: rate-limited
                    detail: This client has sent too many requests in a minute.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`server-busy`, `store-unavailable`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
            text/plain:
              schema:
                type: string
  /games/{id}/resign:
    post:
      operationId: resignGame
      summary: Give up an exam game
      tags:
        - Examine
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /games.
        - schema:
            type: string
            enum:
              - json
              - text
              - svg
          in: query
          name: format
          required: false
          description: "`text` draws the towers in characters, and `svg` as a picture.
            This parameter overrides the `Accept` header."
        - schema:
            type: boolean
          in: query
          name: color
          required: false
          description: Add ANSI colours to the text drawing.
        - schema:
            type: integer
            minimum: 0
          in: query
          name: version
          required: false
          description: Make the change only if the game is still at this version. It is
            then safe to send the request twice.
      responses:
        "200":
          description: The game, lost.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: k7Qm2ZtVxR4nE9bLc0aHsw
                disks: 3
                start: A
                goal: any
                towers:
                  A:
                    - 3
                    - 2
                  B: []
                  C:
                    - 1
                status: lost
                moveCount: 1
                optimalMoves: 7
                movesRemaining: 6
                legalMoves: []
                undoCount: 0
                moveLimit: null
                exam: true
                name: Ada
                refusedCount: 1
                assistedCount: 0
                version: 1
                createdAt: 2027-01-01T10:00:00.000Z
                finishedAt: 2027-01-01T10:00:30.000Z
                expiresAt: 2027-01-02T10:00:00.000Z
                ending: resigned
                puzzleNumber: 1
                puzzleCount: 1
            text/plain:
              schema:
                type: string
              example: |2
                    │        │        │
                    │        │        │
                  ▆▆2▆▆      │        │
                 ▆▆▆3▆▆▆     │       ▆1▆
                ━━━━┷━━━━━━━━┷━━━━━━━━┷━━━━
                    A        B        C

                Game lost: it was given up. 1 move refused.
            image/svg+xml:
              schema:
                type: string
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "403":
          description: "`not-in-exam`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-in-exam:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not-in-exam
                    detail: This is not allowed in an exam, or is allowed only in an exam.
            text/plain:
              schema:
                type: string
        "404":
          description: "`game-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: game-not-found
                    detail: No game has this id.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "409":
          description: "`version-conflict`, `game-over`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                version-conflict:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: version-conflict
                    detail: The game is no longer at the given version.
                game-over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: game-over
                    detail: The game is won or lost.
            text/plain:
              schema:
                type: string
        "412":
          description: "`precondition-failed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                precondition-failed:
                  value:
                    type: about:blank
                    title: Precondition Failed
                    status: 412
                    code: precondition-failed
                    detail: A condition such as If-Match is not met.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "415":
          description: "`unsupported-encoding`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                unsupported-encoding:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported-encoding
                    detail: The body is compressed.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`, `server-busy`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
                server-busy:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: server-busy
                    detail: Too much is going on at once.
            text/plain:
              schema:
                type: string
  /games/{id}/refusals:
    get:
      operationId: getRefusals
      summary: List an exam game's refused moves
      tags:
        - Examine
      description: If a whole list was refused, only the move that broke a rule is
        shown. None of that list was played.
      parameters:
        - schema:
            type: string
          in: path
          name: id
          required: true
          description: The `id` from the reply to POST /games.
      responses:
        "200":
          description: The refusals.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Refusals"
              example:
                total: 1
                refusals:
                  - afterMoves: 1
                    from: A
                    to: C
                    code: larger-on-smaller
                    at: 2027-01-01T10:00:09.000Z
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "404":
          description: "`game-not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game-not-found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: game-not-found
                    detail: No game has this id.
            text/plain:
              schema:
                type: string
        "406":
          description: "`not-acceptable`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    code: not-acceptable
                    detail: The Accept header allows none of the route's types.
            text/plain:
              schema:
                type: string
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  value:
                    type: about:blank
                    title: Payload Too Large
                    status: 413
                    code: too-large
                    detail: The request, or the reply that it asks for, is over a limit.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
            text/plain:
              schema:
                type: string
  /health:
    get:
      operationId: getHealth
      summary: Check the server
      tags:
        - Server
      responses:
        "200":
          description: Games can be read and saved.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
              example:
                status: ok
                store: memory
                version: 5.0.0
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
        "503":
          description: "`store-unavailable`"
          headers:
            Retry-After:
              schema:
                type: string
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                store-unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: store-unavailable
                    detail: The disk or the Redis that holds the games is down, stalled or full.
            text/plain:
              schema:
                type: string
  /metrics:
    get:
      operationId: getMetrics
      summary: Get figures for Prometheus
      tags:
        - Server
      responses:
        "200":
          description: The figures.
          content:
            text/plain:
              schema:
                type: string
              example: |
                hanoi_games 12
                hanoi_games_max 100000
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid-request
                    detail: A field is unknown or has a wrong value.
            text/plain:
              schema:
                type: string
        "431":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Header Fields Too Large
                status: 431
                code: too-large
                detail: The request, or the reply that it asks for, is over a limit.
servers:
  - url: /
security: []
tags:
  - name: Play
    description: Games, their moves and their history.
  - name: Solve
    description: Shortest solutions and hints.
  - name: Grade
    description: Grade a list of moves, and make puzzles for a test.
  - name: Examine
    description: Set an exam, let many people sit it, and collect the results. A
      sitting is one person's game of one of its puzzles.
  - name: Server
    description: The server itself.
