openapi: 3.1.0
info:
  title: Frontier
  version: 1.0.0
  description: Solves puzzles with every textbook search, and claims only what it has proved. GET and POST take the same fields. In a multipart body, values are written as in a URL, and a file may replace any text. Cells are `[row, column]`, from 0 at the top left.
  license:
    name: MIT
    url: https://opensource.org/license/mit
servers:
  - url: .
security: []
tags:
  - name: tiles
    description: Sliding-tile puzzles. A move is the direction of the blank.
  - name: curling
    description: Curling and ice-slide boards. A move is the direction of a throw.
  - name: blocks
    description: "Sliding blocks, such as Rush Hour and Klotski. A move is a piece and its steps: `B:UU`."
  - name: sokoban
    description: Sokoban. A move is a step of the player, which may push a box.
  - name: maze
    description: Grid pathfinding with terrain costs, diagonals, waypoints and levels. A move is the direction of a step.
  - name: graph
    description: Any weighted graph. A move is the next node.
  - name: meteors
    description: Walk from the origin to a point that no meteor ever ruins. A move is `x+`, `x-`, `y+` or `y-`.
  - name: jugs
    description: Measure an amount of water. A move is like `FILL(1)`, `DROP(1)` or `POUR(1,2)`.
  - name: ladder
    description: Change one digit or letter at a time, through primes or through your words. A move is the next word.
  - name: regions
    description: Count and measure the connected regions of a board, by flood fill.
  - name: judge
    description: Contest problems, in the judge's own text formats.
  - name: jobs
    description: Batches and packs of levels that outgrow one request.
  - name: service
    description: The deployment itself.
components:
  responses:
    NotJson:
      description: The body is incomplete, or is neither JSON nor multipart.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Bad Request
            status: 400
            detail: The body is incomplete, or is neither JSON nor multipart.
    WrongToken:
      description: The bearer token is missing or wrong.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Unauthorized
            status: 401
            detail: The bearer token is missing or wrong.
    NoSuchJob:
      description: The job is unknown, or has expired.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Not Found
            status: 404
            detail: The job is unknown, or has expired.
    WrongMethod:
      description: The route does not take this method.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Method Not Allowed
            status: 405
            detail: The route does not take this method.
    TooLongForCsv:
      description: A result is too long for CSV.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Not Acceptable
            status: 406
            detail: A result is too long for CSV.
    UploadStalled:
      description: A large upload stalled while other requests were waiting.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Request Timeout
            status: 408
            detail: A large upload stalled while other requests were waiting.
    NotComplete:
      description: The job is not complete.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            detail: The job is not complete.
    TooLarge:
      description: The request is over a limit, which `detail` names.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Content Too Large
            status: 413
            detail: The request is over a limit, which `detail` names.
    WrongInput:
      description: The request is well formed but invalid. `detail` names the cause.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Unprocessable Content
            status: 422
            detail: The request is well formed but invalid. `detail` names the cause.
    TooManyRequests:
      description: Over the rate limit. Wait for `Retry-After` seconds.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Too Many Requests
            status: 429
            detail: Over the rate limit. Wait for `Retry-After` seconds.
    NoJobs:
      description: The deployment has no token or no bindings for jobs.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Not Implemented
            status: 501
            detail: The deployment has no token or no bindings for jobs.
    Busy:
      description: Too many large bodies at once. Wait for `Retry-After` seconds.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Service Unavailable
            status: 503
            detail: Too many large bodies at once. Wait for `Retry-After` seconds.
  securitySchemes:
    JobsToken:
      type: http
      scheme: bearer
  schemas:
    Problem:
      type: object
      properties:
        title: {type: string}
        status: {type: integer}
        detail: {$ref: "#/components/schemas/Detail"}
        errors:
          type: array
          items:
            type: object
            properties:
              path: {type: string}
              message: {type: string}
            required: [path, message]
            additionalProperties: false
      required: [title, status, detail]
      additionalProperties: false
    TilesResult:
      type: object
      properties:
        status: {$ref: "#/components/schemas/Status"}
        moves: {$ref: "#/components/schemas/Moves"}
        cost: {type: number}
        optimal: {$ref: "#/components/schemas/Optimal"}
        lowerBound: {$ref: "#/components/schemas/LowerBound"}
        reason: {$ref: "#/components/schemas/Reason"}
        solutionCount: {$ref: "#/components/schemas/SolutionCount"}
        statesTruncated: {type: boolean}
        rows: {$ref: "#/components/schemas/Rows"}
        columns: {type: integer}
        algorithm: {$ref: "#/components/schemas/ResultAlgorithm"}
        heuristic: {type: string}
        weight: {type: number}
        depthLimit: {type: integer}
        stats: {$ref: "#/components/schemas/Stats"}
        tiles:
          type: array
          items:
            anyOf:
              - {type: number}
              - {type: string}
          description: The tile to push at each move.
        states:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                anyOf:
                  - {type: number}
                  - {type: string}
          description: The position after each move.
        trace:
          type: object
          properties:
            steps:
              type: array
              items:
                type: object
                properties:
                  state: {$ref: "#/components/schemas/TilesState"}
                  parent:
                    type: [array, "null"]
                    items:
                      type: array
                      items:
                        anyOf:
                          - {type: number}
                          - {type: string}
                  move: {$ref: "#/components/schemas/Move"}
                  g: {type: number}
                  h: {type: number}
                  f: {type: number}
                  depth: {type: integer}
                  frontier: {$ref: "#/components/schemas/Frontier"}
                  side: {$ref: "#/components/schemas/Side"}
                  children:
                    type: array
                    items:
                      type: object
                      properties:
                        state: {$ref: "#/components/schemas/TilesState"}
                        move: {type: string}
                        g: {type: number}
                        h: {$ref: "#/components/schemas/Estimate"}
                        f: {$ref: "#/components/schemas/Estimate"}
                        outcome: {$ref: "#/components/schemas/ChildOutcome"}
                      required: [state, move, g, h, f, outcome]
                      additionalProperties: false
                required: [state, parent, move, g, h, f, depth, frontier]
                additionalProperties: false
              description: One for each expansion.
            bounds: {$ref: "#/components/schemas/Bounds"}
            truncated: {type: boolean}
          required: [steps, bounds, truncated]
          additionalProperties: false
      required: [status, algorithm, stats]
      additionalProperties: false
    Status:
      type: string
      enum: [solved, unsolvable, cutoff, out_of_budget]
      description: "`solved`: the moves reach the goal. `unsolvable`: proved to have no solution. `cutoff`: none within `depthLimit`. `out_of_budget`: work or memory ran out first."
    Stats:
      type: object
      properties:
        expanded:
          type: integer
          description: Nodes whose moves were tried.
        generated:
          type: integer
          description: Legal moves made, duplicates included.
        maxStored:
          type: integer
          description: The most nodes held at once.
        effectiveBranchingFactor:
          type: [number, "null"]
          description: "Of a solved named search with d moves: the b for which b + b² + … + b^d is `generated`. Null if d is 0."
      required: [expanded, generated, maxStored]
      additionalProperties: false
    Estimate:
      type: [number, "null"]
      description: Null if infinite.
    ChildOutcome:
      type: string
      enum: [added, improved, duplicate, pruned]
      description: "`improved`: a cheaper path to a reached state. `pruned`: past a bound or a depth limit, or a dead end."
    TilesSolveRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/TilesBoard"}
        goal: {$ref: "#/components/schemas/TilesRequestGoal"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/TilesHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [board]
      additionalProperties: false
    TilesCompareResult:
      type: object
      properties:
        results:
          type: array
          items: {$ref: "#/components/schemas/TilesResult"}
          description: In the order of `algorithms`.
      required: [results]
      additionalProperties: false
    TilesCompareRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/TilesBoard"}
        goal: {$ref: "#/components/schemas/TilesRequestGoal"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        algorithms:
          type: array
          items:
            anyOf:
              - type: string
                enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
              - type: object
                properties:
                  algorithm: {$ref: "#/components/schemas/CompareAlgorithm"}
                  heuristic: {$ref: "#/components/schemas/TilesHeuristic"}
                  weight: {$ref: "#/components/schemas/Weight"}
                  depthLimit: {$ref: "#/components/schemas/DepthLimit"}
                required: [algorithm]
                additionalProperties: false
          minItems: 1
          maxItems: 12
          description: Names, or objects with options of their own. A top-level option applies to the entries that accept it.
        heuristic: {$ref: "#/components/schemas/TilesHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [board, algorithms]
      additionalProperties: false
    TilesBatchResult:
      type: object
      properties:
        results:
          type: array
          items:
            anyOf:
              - {$ref: "#/components/schemas/TilesResult"}
              - {$ref: "#/components/schemas/InvalidEntry"}
          description: In the order of `requests`.
      required: [results]
      additionalProperties: false
    InvalidEntry:
      type: object
      properties:
        status:
          type: string
          enum: [invalid]
        detail: {$ref: "#/components/schemas/Detail"}
      required: [status, detail]
      additionalProperties: false
    TilesBatchRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/TilesBoard"}
        goal: {$ref: "#/components/schemas/TilesRequestGoal"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/TilesHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
        costOnly: {$ref: "#/components/schemas/CostOnly"}
        requests: {$ref: "#/components/schemas/Requests"}
      required: [requests]
      additionalProperties: false
    TilesVerifyResult: {$ref: "#/components/schemas/VerifyResult"}
    TilesVerifyRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/TilesBoard"}
        goal: {$ref: "#/components/schemas/TilesRequestGoal"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        moves: {$ref: "#/components/schemas/VerifyMoves"}
        tiles: {$ref: "#/components/schemas/TilesTiles"}
      required: [board]
      additionalProperties: false
    TilesHintResult:
      type: object
      properties:
        move: {$ref: "#/components/schemas/HintMove"}
        status: {$ref: "#/components/schemas/Status"}
        distance: {$ref: "#/components/schemas/HintDistance"}
        optimal: {$ref: "#/components/schemas/HintOptimal"}
        solution: {$ref: "#/components/schemas/Solution"}
        reason: {type: string}
        tile: {$ref: "#/components/schemas/TilesHintTile"}
        options:
          type: array
          items:
            type: object
            properties:
              move: {type: string}
              status: {$ref: "#/components/schemas/Status"}
              distance: {$ref: "#/components/schemas/HintResultDistance"}
              optimal: {$ref: "#/components/schemas/HintOptimal"}
              tile: {$ref: "#/components/schemas/TilesHintTile"}
            required: [move, status, distance, optimal, tile]
            additionalProperties: false
          description: Every legal move, best first. Empty on a solved board.
      required: [move, status, distance, optimal, solution, tile, options]
      additionalProperties: false
    TilesHintRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/TilesBoard"}
        goal: {$ref: "#/components/schemas/TilesRequestGoal"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        moves: {$ref: "#/components/schemas/HintMoves"}
        tiles: {$ref: "#/components/schemas/TilesTiles"}
        knownSolution: {$ref: "#/components/schemas/KnownSolution"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        maxMillis: {$ref: "#/components/schemas/MaxMillis"}
      required: [board]
      additionalProperties: false
    TilesGenerateResult:
      type: object
      properties:
        seed: {$ref: "#/components/schemas/Seed"}
        puzzles:
          type: array
          items:
            type: object
            properties:
              board:
                type: array
                items:
                  type: array
                  items:
                    anyOf:
                      - {type: number}
                      - {type: string}
              distance: {$ref: "#/components/schemas/GenerateDistance"}
            required: [board, distance]
            additionalProperties: false
      required: [seed, puzzles]
      additionalProperties: false
    TilesGenerateRequest:
      type: object
      properties:
        goal: {$ref: "#/components/schemas/TilesRequestGoal"}
        rows:
          type: integer
          minimum: 2
          maximum: 32
          description: The default is `columns`, or 4.
        columns:
          type: integer
          minimum: 2
          maximum: 32
          description: The default is `rows`, or 4.
        distance: {$ref: "#/components/schemas/Distance"}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        unique: {$ref: "#/components/schemas/Unique"}
        count: {$ref: "#/components/schemas/Count"}
        seed: {$ref: "#/components/schemas/GenerateSeed"}
      additionalProperties: false
    CurlingResult:
      type: object
      properties:
        status: {$ref: "#/components/schemas/Status"}
        moves: {$ref: "#/components/schemas/Moves"}
        cost: {type: number}
        optimal: {$ref: "#/components/schemas/Optimal"}
        lowerBound: {$ref: "#/components/schemas/LowerBound"}
        reason: {$ref: "#/components/schemas/Reason"}
        solutionCount: {$ref: "#/components/schemas/SolutionCount"}
        statesTruncated: {type: boolean}
        rows: {$ref: "#/components/schemas/Rows"}
        columns: {type: integer}
        algorithm: {$ref: "#/components/schemas/ResultAlgorithm"}
        heuristic: {type: string}
        weight: {type: number}
        depthLimit: {type: integer}
        stats: {$ref: "#/components/schemas/Stats"}
        states: {$ref: "#/components/schemas/States"}
        trace:
          type: object
          properties:
            steps:
              type: array
              items:
                type: object
                properties:
                  state: {$ref: "#/components/schemas/State"}
                  parent: {$ref: "#/components/schemas/Parent"}
                  move: {$ref: "#/components/schemas/Move"}
                  g: {type: number}
                  h: {type: number}
                  f: {type: number}
                  depth: {type: integer}
                  frontier: {$ref: "#/components/schemas/Frontier"}
                  side: {$ref: "#/components/schemas/Side"}
                  children:
                    type: array
                    items:
                      type: object
                      properties:
                        state: {$ref: "#/components/schemas/State"}
                        move: {type: string}
                        g: {type: number}
                        h: {$ref: "#/components/schemas/Estimate"}
                        f: {$ref: "#/components/schemas/Estimate"}
                        outcome: {$ref: "#/components/schemas/ChildOutcome"}
                      required: [state, move, g, h, f, outcome]
                      additionalProperties: false
                required: [state, parent, move, g, h, f, depth, frontier]
                additionalProperties: false
              description: One for each expansion.
            bounds: {$ref: "#/components/schemas/Bounds"}
            truncated: {type: boolean}
          required: [steps, bounds, truncated]
          additionalProperties: false
      required: [status, algorithm, stats]
      additionalProperties: false
    CurlingSolveRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/CurlingBoard"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        blocks: {$ref: "#/components/schemas/CurlingBlocks"}
        edges: {$ref: "#/components/schemas/CurlingEdges"}
        maxMoves: {$ref: "#/components/schemas/CurlingMaxMoves"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/CurlingHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [board]
      additionalProperties: false
    CurlingCompareResult:
      type: object
      properties:
        results:
          type: array
          items: {$ref: "#/components/schemas/CurlingResult"}
          description: In the order of `algorithms`.
      required: [results]
      additionalProperties: false
    CurlingCompareRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/CurlingBoard"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        blocks: {$ref: "#/components/schemas/CurlingBlocks"}
        edges: {$ref: "#/components/schemas/CurlingEdges"}
        maxMoves: {$ref: "#/components/schemas/CurlingMaxMoves"}
        algorithms:
          type: array
          items:
            anyOf:
              - type: string
                enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
              - type: object
                properties:
                  algorithm: {$ref: "#/components/schemas/CompareAlgorithm"}
                  heuristic: {$ref: "#/components/schemas/CurlingHeuristic"}
                  weight: {$ref: "#/components/schemas/Weight"}
                  depthLimit: {$ref: "#/components/schemas/DepthLimit"}
                required: [algorithm]
                additionalProperties: false
          minItems: 1
          maxItems: 12
          description: Names, or objects with options of their own. A top-level option applies to the entries that accept it.
        heuristic: {$ref: "#/components/schemas/CurlingHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [board, algorithms]
      additionalProperties: false
    CurlingBatchResult:
      type: object
      properties:
        results:
          type: array
          items:
            anyOf:
              - {$ref: "#/components/schemas/CurlingResult"}
              - {$ref: "#/components/schemas/InvalidEntry"}
          description: In the order of `requests`.
      required: [results]
      additionalProperties: false
    CurlingBatchRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/CurlingBoard"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        blocks: {$ref: "#/components/schemas/CurlingBlocks"}
        edges: {$ref: "#/components/schemas/CurlingEdges"}
        maxMoves: {$ref: "#/components/schemas/CurlingMaxMoves"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/CurlingHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
        costOnly: {$ref: "#/components/schemas/CostOnly"}
        requests: {$ref: "#/components/schemas/Requests"}
      required: [requests]
      additionalProperties: false
    CurlingVerifyResult: {$ref: "#/components/schemas/VerifyResult"}
    CurlingVerifyRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/CurlingBoard"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        blocks: {$ref: "#/components/schemas/CurlingBlocks"}
        edges: {$ref: "#/components/schemas/CurlingEdges"}
        maxMoves: {$ref: "#/components/schemas/CurlingMaxMoves"}
        moves: {$ref: "#/components/schemas/VerifyMoves"}
      required: [board, moves]
      additionalProperties: false
    CurlingHintResult: {$ref: "#/components/schemas/HintResult"}
    CurlingHintRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/CurlingBoard"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        blocks: {$ref: "#/components/schemas/CurlingBlocks"}
        edges: {$ref: "#/components/schemas/CurlingEdges"}
        maxMoves: {$ref: "#/components/schemas/CurlingMaxMoves"}
        moves: {$ref: "#/components/schemas/HintMoves"}
        knownSolution: {$ref: "#/components/schemas/KnownSolution"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        maxMillis: {$ref: "#/components/schemas/MaxMillis"}
      required: [board]
      additionalProperties: false
    CurlingGenerateResult: {$ref: "#/components/schemas/GenerateResult"}
    CurlingGenerateRequest:
      type: object
      properties:
        blocks: {$ref: "#/components/schemas/CurlingBlocks"}
        edges: {$ref: "#/components/schemas/CurlingEdges"}
        maxMoves: {$ref: "#/components/schemas/CurlingMaxMoves"}
        rows:
          type: integer
          minimum: 1
          maximum: 4096
          description: The default is `columns`, or 10.
        columns:
          type: integer
          minimum: 1
          maximum: 4096
          description: The default is `rows`, or 10.
        distance: {$ref: "#/components/schemas/Distance"}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        unique: {$ref: "#/components/schemas/Unique"}
        count: {$ref: "#/components/schemas/Count"}
        seed: {$ref: "#/components/schemas/GenerateSeed"}
      additionalProperties: false
    BlocksResult:
      type: object
      properties:
        status: {$ref: "#/components/schemas/Status"}
        moves: {$ref: "#/components/schemas/Moves"}
        cost: {type: number}
        optimal: {$ref: "#/components/schemas/Optimal"}
        lowerBound: {$ref: "#/components/schemas/LowerBound"}
        reason: {$ref: "#/components/schemas/Reason"}
        solutionCount: {$ref: "#/components/schemas/SolutionCount"}
        statesTruncated: {type: boolean}
        rows: {$ref: "#/components/schemas/Rows"}
        columns: {type: integer}
        algorithm: {$ref: "#/components/schemas/ResultAlgorithm"}
        heuristic: {type: string}
        weight: {type: number}
        depthLimit: {type: integer}
        stats: {$ref: "#/components/schemas/Stats"}
        movement:
          type: string
          enum: [axis, free]
        metric:
          type: string
          enum: [step, slide, piece]
        states: {$ref: "#/components/schemas/States"}
        trace:
          type: object
          properties:
            steps:
              type: array
              items:
                type: object
                properties:
                  state: {$ref: "#/components/schemas/State"}
                  parent: {$ref: "#/components/schemas/Parent"}
                  move: {$ref: "#/components/schemas/Move"}
                  g: {type: number}
                  h: {type: number}
                  f: {type: number}
                  depth: {type: integer}
                  frontier: {$ref: "#/components/schemas/Frontier"}
                  side: {$ref: "#/components/schemas/Side"}
                  children:
                    type: array
                    items:
                      type: object
                      properties:
                        state: {$ref: "#/components/schemas/State"}
                        move: {type: string}
                        g: {type: number}
                        h: {$ref: "#/components/schemas/Estimate"}
                        f: {$ref: "#/components/schemas/Estimate"}
                        outcome: {$ref: "#/components/schemas/ChildOutcome"}
                      required: [state, move, g, h, f, outcome]
                      additionalProperties: false
                required: [state, parent, move, g, h, f, depth, frontier]
                additionalProperties: false
              description: One for each expansion.
            bounds: {$ref: "#/components/schemas/Bounds"}
            truncated: {type: boolean}
          required: [steps, bounds, truncated]
          additionalProperties: false
      required: [status, algorithm, stats]
      additionalProperties: false
    BlocksSolveRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/BlocksBoard"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        movement: {$ref: "#/components/schemas/BlocksMovement"}
        metric: {$ref: "#/components/schemas/BlocksMetric"}
        target: {$ref: "#/components/schemas/BlocksTarget"}
        goal: {$ref: "#/components/schemas/BlocksGoal"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/BlocksHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [board]
      additionalProperties: false
    BlocksCompareResult:
      type: object
      properties:
        results:
          type: array
          items: {$ref: "#/components/schemas/BlocksResult"}
          description: In the order of `algorithms`.
      required: [results]
      additionalProperties: false
    BlocksCompareRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/BlocksBoard"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        movement: {$ref: "#/components/schemas/BlocksMovement"}
        metric: {$ref: "#/components/schemas/BlocksMetric"}
        target: {$ref: "#/components/schemas/BlocksTarget"}
        goal: {$ref: "#/components/schemas/BlocksGoal"}
        algorithms:
          type: array
          items:
            anyOf:
              - type: string
                enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
              - type: object
                properties:
                  algorithm: {$ref: "#/components/schemas/CompareAlgorithm"}
                  heuristic: {$ref: "#/components/schemas/BlocksHeuristic"}
                  weight: {$ref: "#/components/schemas/Weight"}
                  depthLimit: {$ref: "#/components/schemas/DepthLimit"}
                required: [algorithm]
                additionalProperties: false
          minItems: 1
          maxItems: 12
          description: Names, or objects with options of their own. A top-level option applies to the entries that accept it.
        heuristic: {$ref: "#/components/schemas/BlocksHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [board, algorithms]
      additionalProperties: false
    BlocksBatchResult:
      type: object
      properties:
        results:
          type: array
          items:
            anyOf:
              - {$ref: "#/components/schemas/BlocksResult"}
              - {$ref: "#/components/schemas/InvalidEntry"}
          description: In the order of `requests`.
      required: [results]
      additionalProperties: false
    BlocksBatchRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/BlocksBoard"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        movement: {$ref: "#/components/schemas/BlocksMovement"}
        metric: {$ref: "#/components/schemas/BlocksMetric"}
        target: {$ref: "#/components/schemas/BlocksTarget"}
        goal: {$ref: "#/components/schemas/BlocksGoal"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/BlocksHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
        costOnly: {$ref: "#/components/schemas/CostOnly"}
        requests: {$ref: "#/components/schemas/Requests"}
      required: [requests]
      additionalProperties: false
    BlocksVerifyResult: {$ref: "#/components/schemas/VerifyResult"}
    BlocksVerifyRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/BlocksBoard"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        movement: {$ref: "#/components/schemas/BlocksMovement"}
        metric: {$ref: "#/components/schemas/BlocksMetric"}
        target: {$ref: "#/components/schemas/BlocksTarget"}
        goal: {$ref: "#/components/schemas/BlocksGoal"}
        moves: {$ref: "#/components/schemas/VerifyMoves"}
      required: [board, moves]
      additionalProperties: false
    BlocksHintResult: {$ref: "#/components/schemas/HintResult"}
    BlocksHintRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/BlocksBoard"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        movement: {$ref: "#/components/schemas/BlocksMovement"}
        metric: {$ref: "#/components/schemas/BlocksMetric"}
        target: {$ref: "#/components/schemas/BlocksTarget"}
        goal: {$ref: "#/components/schemas/BlocksGoal"}
        moves: {$ref: "#/components/schemas/HintMoves"}
        knownSolution: {$ref: "#/components/schemas/KnownSolution"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        maxMillis: {$ref: "#/components/schemas/MaxMillis"}
      required: [board]
      additionalProperties: false
    BlocksGenerateResult: {$ref: "#/components/schemas/GenerateResult"}
    BlocksGenerateRequest:
      type: object
      properties:
        rows:
          type: integer
          minimum: 4
          maximum: 8
          description: The default is `columns`, or 6.
        columns:
          type: integer
          minimum: 4
          maximum: 8
          description: The default is `rows`, or 6.
        distance: {$ref: "#/components/schemas/Distance"}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        unique: {$ref: "#/components/schemas/Unique"}
        count: {$ref: "#/components/schemas/Count"}
        seed: {$ref: "#/components/schemas/GenerateSeed"}
      additionalProperties: false
    SokobanResult:
      type: object
      properties:
        status: {$ref: "#/components/schemas/Status"}
        moves: {$ref: "#/components/schemas/Moves"}
        cost: {type: number}
        optimal: {$ref: "#/components/schemas/Optimal"}
        lowerBound: {$ref: "#/components/schemas/LowerBound"}
        reason: {$ref: "#/components/schemas/Reason"}
        solutionCount: {$ref: "#/components/schemas/SolutionCount"}
        statesTruncated: {type: boolean}
        rows: {$ref: "#/components/schemas/Rows"}
        columns: {type: integer}
        algorithm: {$ref: "#/components/schemas/ResultAlgorithm"}
        heuristic: {type: string}
        weight: {type: number}
        depthLimit: {type: integer}
        stats: {$ref: "#/components/schemas/Stats"}
        lurd:
          type: string
          description: The moves as the letters l, u, r and d, with capitals for pushes.
        pushCount:
          type: integer
          description: The number of pushes.
        states: {$ref: "#/components/schemas/States"}
        trace:
          type: object
          properties:
            steps:
              type: array
              items:
                type: object
                properties:
                  state: {$ref: "#/components/schemas/State"}
                  parent: {$ref: "#/components/schemas/Parent"}
                  move: {$ref: "#/components/schemas/Move"}
                  g: {type: number}
                  h: {type: number}
                  f: {type: number}
                  depth: {type: integer}
                  frontier: {$ref: "#/components/schemas/Frontier"}
                  side: {$ref: "#/components/schemas/Side"}
                  children:
                    type: array
                    items:
                      type: object
                      properties:
                        state: {$ref: "#/components/schemas/State"}
                        move: {type: string}
                        g: {type: number}
                        h: {$ref: "#/components/schemas/Estimate"}
                        f: {$ref: "#/components/schemas/Estimate"}
                        outcome: {$ref: "#/components/schemas/ChildOutcome"}
                      required: [state, move, g, h, f, outcome]
                      additionalProperties: false
                required: [state, parent, move, g, h, f, depth, frontier]
                additionalProperties: false
              description: One for each expansion.
            bounds: {$ref: "#/components/schemas/Bounds"}
            truncated: {type: boolean}
          required: [steps, bounds, truncated]
          additionalProperties: false
      required: [status, algorithm, stats]
      additionalProperties: false
    SokobanSolveRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/SokobanBoard"}
        level: {$ref: "#/components/schemas/SokobanLevel"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        metric: {$ref: "#/components/schemas/SokobanMetric"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/SokobanHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [board]
      additionalProperties: false
    SokobanCompareResult:
      type: object
      properties:
        results:
          type: array
          items: {$ref: "#/components/schemas/SokobanResult"}
          description: In the order of `algorithms`.
      required: [results]
      additionalProperties: false
    SokobanCompareRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/SokobanBoard"}
        level: {$ref: "#/components/schemas/SokobanLevel"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        metric: {$ref: "#/components/schemas/SokobanMetric"}
        algorithms:
          type: array
          items:
            anyOf:
              - type: string
                enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
              - type: object
                properties:
                  algorithm: {$ref: "#/components/schemas/CompareAlgorithm"}
                  heuristic: {$ref: "#/components/schemas/SokobanHeuristic"}
                  weight: {$ref: "#/components/schemas/Weight"}
                  depthLimit: {$ref: "#/components/schemas/DepthLimit"}
                required: [algorithm]
                additionalProperties: false
          minItems: 1
          maxItems: 12
          description: Names, or objects with options of their own. A top-level option applies to the entries that accept it.
        heuristic: {$ref: "#/components/schemas/SokobanHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [board, algorithms]
      additionalProperties: false
    SokobanBatchResult:
      type: object
      properties:
        results:
          type: array
          items:
            anyOf:
              - {$ref: "#/components/schemas/SokobanResult"}
              - {$ref: "#/components/schemas/InvalidEntry"}
          description: In the order of `requests`.
      required: [results]
      additionalProperties: false
    SokobanBatchRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/SokobanBoard"}
        level: {$ref: "#/components/schemas/SokobanLevel"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        metric: {$ref: "#/components/schemas/SokobanMetric"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/SokobanHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
        costOnly: {$ref: "#/components/schemas/CostOnly"}
        requests:
          type: array
          items:
            type: object
            additionalProperties:
              {}
          description: Objects that override the other fields. By default, one for each level of `board`.
      additionalProperties: false
    SokobanVerifyResult: {$ref: "#/components/schemas/VerifyResult"}
    SokobanVerifyRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/SokobanBoard"}
        level: {$ref: "#/components/schemas/SokobanLevel"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        metric: {$ref: "#/components/schemas/SokobanMetric"}
        moves: {$ref: "#/components/schemas/VerifyMoves"}
      required: [board, moves]
      additionalProperties: false
    SokobanHintResult: {$ref: "#/components/schemas/HintResult"}
    SokobanHintRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/SokobanBoard"}
        level: {$ref: "#/components/schemas/SokobanLevel"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        metric: {$ref: "#/components/schemas/SokobanMetric"}
        moves: {$ref: "#/components/schemas/HintMoves"}
        knownSolution: {$ref: "#/components/schemas/KnownSolution"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        maxMillis: {$ref: "#/components/schemas/MaxMillis"}
      required: [board]
      additionalProperties: false
    SokobanGenerateResult: {$ref: "#/components/schemas/GenerateResult"}
    SokobanGenerateRequest:
      type: object
      properties:
        boxes:
          type: integer
          minimum: 1
          maximum: 6
          default: 2
          description: The number of boxes.
        metric: {$ref: "#/components/schemas/SokobanMetric"}
        rows:
          type: integer
          minimum: 5
          maximum: 12
          description: The default is `columns`, or 8.
        columns:
          type: integer
          minimum: 5
          maximum: 12
          description: The default is `rows`, or 8.
        distance: {$ref: "#/components/schemas/Distance"}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        unique: {$ref: "#/components/schemas/Unique"}
        count: {$ref: "#/components/schemas/Count"}
        seed: {$ref: "#/components/schemas/GenerateSeed"}
      additionalProperties: false
    MazeResult:
      type: object
      properties:
        status: {$ref: "#/components/schemas/Status"}
        moves: {$ref: "#/components/schemas/Moves"}
        cost: {type: number}
        optimal: {$ref: "#/components/schemas/Optimal"}
        lowerBound: {$ref: "#/components/schemas/LowerBound"}
        reason: {$ref: "#/components/schemas/Reason"}
        solutionCount: {$ref: "#/components/schemas/SolutionCount"}
        statesTruncated: {type: boolean}
        rows: {$ref: "#/components/schemas/Rows"}
        columns: {type: integer}
        algorithm: {$ref: "#/components/schemas/ResultAlgorithm"}
        heuristic: {type: string}
        weight: {type: number}
        depthLimit: {type: integer}
        stats: {$ref: "#/components/schemas/Stats"}
        path:
          type: array
          items:
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 3
          description: Every cell, start and goal included.
        closest:
          type: object
          properties:
            cell:
              type: array
              items: {type: integer}
              minItems: 2
              maxItems: 3
            cost: {type: number}
            moves: {$ref: "#/components/schemas/Moves"}
            path:
              type: array
              items:
                type: array
                items: {type: integer}
                minItems: 2
                maxItems: 3
          required: [cell, cost, moves, path]
          additionalProperties: false
          description: The reachable cell of least straight-line distance to a goal, and of those the cheapest.
        states:
          type: array
          items:
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 3
          description: The position after each move.
        trace:
          type: object
          properties:
            steps:
              type: array
              items:
                type: object
                properties:
                  state: {$ref: "#/components/schemas/MazeState"}
                  parent:
                    type: [array, "null"]
                    items: {type: integer}
                    minItems: 2
                    maxItems: 3
                  move: {$ref: "#/components/schemas/Move"}
                  g: {type: number}
                  h: {type: number}
                  f: {type: number}
                  depth: {type: integer}
                  frontier: {$ref: "#/components/schemas/Frontier"}
                  side: {$ref: "#/components/schemas/Side"}
                  children:
                    type: array
                    items:
                      type: object
                      properties:
                        state: {$ref: "#/components/schemas/MazeState"}
                        move: {type: string}
                        g: {type: number}
                        h: {$ref: "#/components/schemas/Estimate"}
                        f: {$ref: "#/components/schemas/Estimate"}
                        outcome: {$ref: "#/components/schemas/ChildOutcome"}
                      required: [state, move, g, h, f, outcome]
                      additionalProperties: false
                required: [state, parent, move, g, h, f, depth, frontier]
                additionalProperties: false
              description: One for each expansion.
            bounds: {$ref: "#/components/schemas/Bounds"}
            truncated: {type: boolean}
          required: [steps, bounds, truncated]
          additionalProperties: false
      required: [status, algorithm, stats]
      additionalProperties: false
    MazeSolveRequest:
      type: object
      properties:
        board:
          anyOf:
            - {type: string}
            - type: array
              items:
                anyOf:
                  - type: array
                    items:
                      anyOf:
                        - {type: number}
                        - {type: string}
                        - {type: "null"}
                  - {type: string}
                  - {type: number}
                  - {type: "null"}
            - type: object
              properties:
                data: {$ref: "#/components/schemas/MazeData"}
                width: {type: integer}
              required: [data, width]
              additionalProperties:
                {}
          description: "`0`, `.` or a space is open, and `1` or `#` a wall. `S` and `G` are the start and goals."
        levels:
          type: array
          items:
            anyOf:
              - {type: string}
              - type: array
                items:
                  anyOf:
                    - type: array
                      items:
                        anyOf:
                          - {type: number}
                          - {type: string}
                          - {type: "null"}
                    - {type: string}
                    - {type: number}
                    - {type: "null"}
              - type: object
                properties:
                  data: {$ref: "#/components/schemas/MazeData"}
                  width: {type: integer}
                required: [data, width]
                additionalProperties:
                  {}
          description: "In place of `board`: the boards of a 3-D maze."
        start: {$ref: "#/components/schemas/MazeStart"}
        goal: {$ref: "#/components/schemas/MazeGoal"}
        costs: {$ref: "#/components/schemas/MazeCosts"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        diagonal: {$ref: "#/components/schemas/MazeDiagonal"}
        via: {$ref: "#/components/schemas/MazeVia"}
        visit: {$ref: "#/components/schemas/MazeVisit"}
        closest: {$ref: "#/components/schemas/MazeClosest"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/MazeHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      additionalProperties: false
    MazeCompareResult:
      type: object
      properties:
        results:
          type: array
          items: {$ref: "#/components/schemas/MazeResult"}
          description: In the order of `algorithms`.
      required: [results]
      additionalProperties: false
    MazeCompareRequest:
      type: object
      properties:
        board:
          anyOf:
            - {type: string}
            - type: array
              items:
                anyOf:
                  - type: array
                    items:
                      anyOf:
                        - {type: number}
                        - {type: string}
                        - {type: "null"}
                  - {type: string}
                  - {type: number}
                  - {type: "null"}
            - type: object
              properties:
                data: {$ref: "#/components/schemas/MazeData"}
                width: {type: integer}
              required: [data, width]
              additionalProperties:
                {}
          description: "`0`, `.` or a space is open, and `1` or `#` a wall. `S` and `G` are the start and goals."
        levels:
          type: array
          items:
            anyOf:
              - {type: string}
              - type: array
                items:
                  anyOf:
                    - type: array
                      items:
                        anyOf:
                          - {type: number}
                          - {type: string}
                          - {type: "null"}
                    - {type: string}
                    - {type: number}
                    - {type: "null"}
              - type: object
                properties:
                  data: {$ref: "#/components/schemas/MazeData"}
                  width: {type: integer}
                required: [data, width]
                additionalProperties:
                  {}
          description: "In place of `board`: the boards of a 3-D maze."
        start: {$ref: "#/components/schemas/MazeStart"}
        goal: {$ref: "#/components/schemas/MazeGoal"}
        costs: {$ref: "#/components/schemas/MazeCosts"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        diagonal: {$ref: "#/components/schemas/MazeDiagonal"}
        via: {$ref: "#/components/schemas/MazeVia"}
        visit: {$ref: "#/components/schemas/MazeVisit"}
        closest: {$ref: "#/components/schemas/MazeClosest"}
        algorithms:
          type: array
          items:
            anyOf:
              - type: string
                enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
              - type: object
                properties:
                  algorithm: {$ref: "#/components/schemas/CompareAlgorithm"}
                  heuristic: {$ref: "#/components/schemas/MazeHeuristic"}
                  weight: {$ref: "#/components/schemas/Weight"}
                  depthLimit: {$ref: "#/components/schemas/DepthLimit"}
                required: [algorithm]
                additionalProperties: false
          minItems: 1
          maxItems: 12
          description: Names, or objects with options of their own. A top-level option applies to the entries that accept it.
        heuristic: {$ref: "#/components/schemas/MazeHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [algorithms]
      additionalProperties: false
    MazeBatchResult:
      type: object
      properties:
        results:
          type: array
          items:
            anyOf:
              - {$ref: "#/components/schemas/MazeResult"}
              - {$ref: "#/components/schemas/InvalidEntry"}
          description: In the order of `requests`.
      required: [results]
      additionalProperties: false
    MazeBatchRequest:
      type: object
      properties:
        board:
          anyOf:
            - {type: string}
            - type: array
              items:
                anyOf:
                  - type: array
                    items:
                      anyOf:
                        - {type: number}
                        - {type: string}
                        - {type: "null"}
                  - {type: string}
                  - {type: number}
                  - {type: "null"}
            - type: object
              properties:
                data: {$ref: "#/components/schemas/MazeData"}
                width: {type: integer}
              required: [data, width]
              additionalProperties:
                {}
          description: "`0`, `.` or a space is open, and `1` or `#` a wall. `S` and `G` are the start and goals."
        levels:
          type: array
          items:
            anyOf:
              - {type: string}
              - type: array
                items:
                  anyOf:
                    - type: array
                      items:
                        anyOf:
                          - {type: number}
                          - {type: string}
                          - {type: "null"}
                    - {type: string}
                    - {type: number}
                    - {type: "null"}
              - type: object
                properties:
                  data: {$ref: "#/components/schemas/MazeData"}
                  width: {type: integer}
                required: [data, width]
                additionalProperties:
                  {}
          description: "In place of `board`: the boards of a 3-D maze."
        start: {$ref: "#/components/schemas/MazeStart"}
        goal: {$ref: "#/components/schemas/MazeGoal"}
        costs: {$ref: "#/components/schemas/MazeCosts"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        diagonal: {$ref: "#/components/schemas/MazeDiagonal"}
        via: {$ref: "#/components/schemas/MazeVia"}
        visit: {$ref: "#/components/schemas/MazeVisit"}
        closest: {$ref: "#/components/schemas/MazeClosest"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/MazeHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
        costOnly: {$ref: "#/components/schemas/CostOnly"}
        requests:
          anyOf:
            - type: array
              items:
                type: object
                additionalProperties:
                  {}
            - {type: string}
          description: Objects that override the other fields, or the text of a scenario file.
      required: [requests]
      additionalProperties: false
    MazeVerifyResult: {$ref: "#/components/schemas/VerifyResult"}
    MazeVerifyRequest:
      type: object
      properties:
        board:
          anyOf:
            - {type: string}
            - type: array
              items:
                anyOf:
                  - type: array
                    items:
                      anyOf:
                        - {type: number}
                        - {type: string}
                        - {type: "null"}
                  - {type: string}
                  - {type: number}
                  - {type: "null"}
            - type: object
              properties:
                data: {$ref: "#/components/schemas/MazeData"}
                width: {type: integer}
              required: [data, width]
              additionalProperties:
                {}
          description: "`0`, `.` or a space is open, and `1` or `#` a wall. `S` and `G` are the start and goals."
        levels:
          type: array
          items:
            anyOf:
              - {type: string}
              - type: array
                items:
                  anyOf:
                    - type: array
                      items:
                        anyOf:
                          - {type: number}
                          - {type: string}
                          - {type: "null"}
                    - {type: string}
                    - {type: number}
                    - {type: "null"}
              - type: object
                properties:
                  data: {$ref: "#/components/schemas/MazeData"}
                  width: {type: integer}
                required: [data, width]
                additionalProperties:
                  {}
          description: "In place of `board`: the boards of a 3-D maze."
        start: {$ref: "#/components/schemas/MazeStart"}
        goal: {$ref: "#/components/schemas/MazeGoal"}
        costs: {$ref: "#/components/schemas/MazeCosts"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        diagonal: {$ref: "#/components/schemas/MazeDiagonal"}
        via: {$ref: "#/components/schemas/MazeVia"}
        visit: {$ref: "#/components/schemas/MazeVisit"}
        closest: {$ref: "#/components/schemas/MazeClosest"}
        moves: {$ref: "#/components/schemas/VerifyMoves"}
      required: [moves]
      additionalProperties: false
    MazeHintResult: {$ref: "#/components/schemas/HintResult"}
    MazeHintRequest:
      type: object
      properties:
        board:
          anyOf:
            - {type: string}
            - type: array
              items:
                anyOf:
                  - type: array
                    items:
                      anyOf:
                        - {type: number}
                        - {type: string}
                        - {type: "null"}
                  - {type: string}
                  - {type: number}
                  - {type: "null"}
            - type: object
              properties:
                data: {$ref: "#/components/schemas/MazeData"}
                width: {type: integer}
              required: [data, width]
              additionalProperties:
                {}
          description: "`0`, `.` or a space is open, and `1` or `#` a wall. `S` and `G` are the start and goals."
        levels:
          type: array
          items:
            anyOf:
              - {type: string}
              - type: array
                items:
                  anyOf:
                    - type: array
                      items:
                        anyOf:
                          - {type: number}
                          - {type: string}
                          - {type: "null"}
                    - {type: string}
                    - {type: number}
                    - {type: "null"}
              - type: object
                properties:
                  data: {$ref: "#/components/schemas/MazeData"}
                  width: {type: integer}
                required: [data, width]
                additionalProperties:
                  {}
          description: "In place of `board`: the boards of a 3-D maze."
        start: {$ref: "#/components/schemas/MazeStart"}
        goal: {$ref: "#/components/schemas/MazeGoal"}
        costs: {$ref: "#/components/schemas/MazeCosts"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        diagonal: {$ref: "#/components/schemas/MazeDiagonal"}
        via: {$ref: "#/components/schemas/MazeVia"}
        visit: {$ref: "#/components/schemas/MazeVisit"}
        closest: {$ref: "#/components/schemas/MazeClosest"}
        moves: {$ref: "#/components/schemas/HintMoves"}
        knownSolution: {$ref: "#/components/schemas/KnownSolution"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        maxMillis: {$ref: "#/components/schemas/MaxMillis"}
      additionalProperties: false
    MazeDistancesResult:
      type: object
      properties:
        distances:
          anyOf:
            - type: array
              items:
                type: array
                items:
                  type: [number, "null"]
            - type: array
              items:
                type: array
                items:
                  type: array
                  items:
                    type: [number, "null"]
          description: The least cost of each cell, or null if it is unreached.
        parents:
          anyOf:
            - type: array
              items:
                type: array
                items:
                  type: [string, "null"]
            - type: array
              items:
                type: array
                items:
                  type: array
                  items:
                    type: [string, "null"]
          description: The last move of a cheapest path. Null at a start, or if unreached.
        rows: {type: integer}
        columns: {type: integer}
      required: [distances, parents, rows, columns]
      additionalProperties: false
    MazeDistancesRequest:
      type: object
      properties:
        board:
          anyOf:
            - {type: string}
            - type: array
              items:
                anyOf:
                  - type: array
                    items:
                      anyOf:
                        - {type: number}
                        - {type: string}
                        - {type: "null"}
                  - {type: string}
                  - {type: number}
                  - {type: "null"}
            - type: object
              properties:
                data: {$ref: "#/components/schemas/MazeData"}
                width: {type: integer}
              required: [data, width]
              additionalProperties:
                {}
          description: "`0`, `.` or a space is open, and `1` or `#` a wall. `S` and `G` are the start and goals."
        levels:
          type: array
          items:
            anyOf:
              - {type: string}
              - type: array
                items:
                  anyOf:
                    - type: array
                      items:
                        anyOf:
                          - {type: number}
                          - {type: string}
                          - {type: "null"}
                    - {type: string}
                    - {type: number}
                    - {type: "null"}
              - type: object
                properties:
                  data: {$ref: "#/components/schemas/MazeData"}
                  width: {type: integer}
                required: [data, width]
                additionalProperties:
                  {}
          description: "In place of `board`: the boards of a 3-D maze."
        start: {$ref: "#/components/schemas/MazeStart"}
        starts:
          type: array
          items:
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 3
          description: In place of `start`. The nearest counts.
        costs: {$ref: "#/components/schemas/MazeCosts"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        diagonal: {$ref: "#/components/schemas/MazeDiagonal"}
        maxCost: {$ref: "#/components/schemas/MaxCost"}
      additionalProperties: false
    MazeGenerateResult: {$ref: "#/components/schemas/GenerateResult"}
    MazeGenerateRequest:
      type: object
      properties:
        diagonal: {$ref: "#/components/schemas/MazeDiagonal"}
        rows:
          type: integer
          minimum: 1
          maximum: 4096
          description: The default is `columns`, or 15.
        columns:
          type: integer
          minimum: 1
          maximum: 4096
          description: The default is `rows`, or 15.
        distance: {$ref: "#/components/schemas/Distance"}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        unique: {$ref: "#/components/schemas/Unique"}
        count: {$ref: "#/components/schemas/Count"}
        seed: {$ref: "#/components/schemas/GenerateSeed"}
      additionalProperties: false
    GraphResult:
      type: object
      properties:
        status: {$ref: "#/components/schemas/Status"}
        moves: {$ref: "#/components/schemas/Moves"}
        cost: {type: number}
        optimal: {$ref: "#/components/schemas/Optimal"}
        lowerBound: {$ref: "#/components/schemas/LowerBound"}
        reason: {$ref: "#/components/schemas/Reason"}
        solutionCount: {$ref: "#/components/schemas/SolutionCount"}
        statesTruncated: {type: boolean}
        rows: {$ref: "#/components/schemas/Rows"}
        columns: {type: integer}
        algorithm: {$ref: "#/components/schemas/ResultAlgorithm"}
        heuristic: {type: string}
        weight: {type: number}
        depthLimit: {type: integer}
        stats: {$ref: "#/components/schemas/Stats"}
        path:
          type: array
          items: {type: string}
          description: Every node, start and goal included.
        states: {$ref: "#/components/schemas/ResultStates"}
        trace:
          type: object
          properties:
            steps:
              type: array
              items:
                type: object
                properties:
                  state: {type: string}
                  parent:
                    type: [string, "null"]
                  move: {$ref: "#/components/schemas/Move"}
                  g: {type: number}
                  h: {type: number}
                  f: {type: number}
                  depth: {type: integer}
                  frontier: {$ref: "#/components/schemas/Frontier"}
                  side: {$ref: "#/components/schemas/Side"}
                  children:
                    type: array
                    items:
                      type: object
                      properties:
                        state: {type: string}
                        move: {type: string}
                        g: {type: number}
                        h: {$ref: "#/components/schemas/Estimate"}
                        f: {$ref: "#/components/schemas/Estimate"}
                        outcome: {$ref: "#/components/schemas/ChildOutcome"}
                      required: [state, move, g, h, f, outcome]
                      additionalProperties: false
                required: [state, parent, move, g, h, f, depth, frontier]
                additionalProperties: false
              description: One for each expansion.
            bounds: {$ref: "#/components/schemas/Bounds"}
            truncated: {type: boolean}
          required: [steps, bounds, truncated]
          additionalProperties: false
      required: [status, algorithm, stats]
      additionalProperties: false
    GraphSolveRequest:
      type: object
      properties:
        edges: {$ref: "#/components/schemas/GraphRequestEdges"}
        start: {$ref: "#/components/schemas/GraphRequestStart"}
        goal: {$ref: "#/components/schemas/GraphRequestGoal"}
        goals: {$ref: "#/components/schemas/GraphGoals"}
        visit: {$ref: "#/components/schemas/GraphVisit"}
        directed: {$ref: "#/components/schemas/GraphDirected"}
        estimates: {$ref: "#/components/schemas/GraphEstimates"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/GraphHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [edges, start]
      additionalProperties: false
    GraphCompareResult:
      type: object
      properties:
        results:
          type: array
          items: {$ref: "#/components/schemas/GraphResult"}
          description: In the order of `algorithms`.
      required: [results]
      additionalProperties: false
    GraphCompareRequest:
      type: object
      properties:
        edges: {$ref: "#/components/schemas/GraphRequestEdges"}
        start: {$ref: "#/components/schemas/GraphRequestStart"}
        goal: {$ref: "#/components/schemas/GraphRequestGoal"}
        goals: {$ref: "#/components/schemas/GraphGoals"}
        visit: {$ref: "#/components/schemas/GraphVisit"}
        directed: {$ref: "#/components/schemas/GraphDirected"}
        estimates: {$ref: "#/components/schemas/GraphEstimates"}
        algorithms:
          type: array
          items:
            anyOf:
              - type: string
                enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
              - type: object
                properties:
                  algorithm: {$ref: "#/components/schemas/CompareAlgorithm"}
                  heuristic: {$ref: "#/components/schemas/GraphHeuristic"}
                  weight: {$ref: "#/components/schemas/Weight"}
                  depthLimit: {$ref: "#/components/schemas/DepthLimit"}
                required: [algorithm]
                additionalProperties: false
          minItems: 1
          maxItems: 12
          description: Names, or objects with options of their own. A top-level option applies to the entries that accept it.
        heuristic: {$ref: "#/components/schemas/GraphHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [edges, start, algorithms]
      additionalProperties: false
    GraphBatchResult:
      type: object
      properties:
        results:
          type: array
          items:
            anyOf:
              - {$ref: "#/components/schemas/GraphResult"}
              - {$ref: "#/components/schemas/InvalidEntry"}
          description: In the order of `requests`.
      required: [results]
      additionalProperties: false
    GraphBatchRequest:
      type: object
      properties:
        edges: {$ref: "#/components/schemas/GraphRequestEdges"}
        start: {$ref: "#/components/schemas/GraphRequestStart"}
        goal: {$ref: "#/components/schemas/GraphRequestGoal"}
        goals: {$ref: "#/components/schemas/GraphGoals"}
        visit: {$ref: "#/components/schemas/GraphVisit"}
        directed: {$ref: "#/components/schemas/GraphDirected"}
        estimates: {$ref: "#/components/schemas/GraphEstimates"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/GraphHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
        costOnly: {$ref: "#/components/schemas/CostOnly"}
        requests: {$ref: "#/components/schemas/Requests"}
      required: [requests]
      additionalProperties: false
    GraphVerifyResult: {$ref: "#/components/schemas/VerifyResult"}
    GraphVerifyRequest:
      type: object
      properties:
        edges: {$ref: "#/components/schemas/GraphRequestEdges"}
        start: {$ref: "#/components/schemas/GraphRequestStart"}
        goal: {$ref: "#/components/schemas/GraphRequestGoal"}
        goals: {$ref: "#/components/schemas/GraphGoals"}
        visit: {$ref: "#/components/schemas/GraphVisit"}
        directed: {$ref: "#/components/schemas/GraphDirected"}
        estimates: {$ref: "#/components/schemas/GraphEstimates"}
        moves: {$ref: "#/components/schemas/VerifyMoves"}
      required: [edges, start, moves]
      additionalProperties: false
    GraphHintResult: {$ref: "#/components/schemas/HintResult"}
    GraphHintRequest:
      type: object
      properties:
        edges: {$ref: "#/components/schemas/GraphRequestEdges"}
        start: {$ref: "#/components/schemas/GraphRequestStart"}
        goal: {$ref: "#/components/schemas/GraphRequestGoal"}
        goals: {$ref: "#/components/schemas/GraphGoals"}
        visit: {$ref: "#/components/schemas/GraphVisit"}
        directed: {$ref: "#/components/schemas/GraphDirected"}
        estimates: {$ref: "#/components/schemas/GraphEstimates"}
        moves: {$ref: "#/components/schemas/HintMoves"}
        knownSolution: {$ref: "#/components/schemas/KnownSolution"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        maxMillis: {$ref: "#/components/schemas/MaxMillis"}
      required: [edges, start]
      additionalProperties: false
    GraphDistancesResult:
      type: object
      properties:
        distances:
          type: object
          additionalProperties:
            type: [number, "null"]
          description: The least cost of each node, or null if it is unreached.
        parents:
          type: object
          additionalProperties:
            type: [string, "null"]
          description: The previous node of a cheapest path. Null at a start, or if unreached.
      required: [distances, parents]
      additionalProperties: false
    GraphDistancesRequest:
      type: object
      properties:
        edges: {$ref: "#/components/schemas/GraphRequestEdges"}
        start: {$ref: "#/components/schemas/GraphRequestStart"}
        starts:
          type: array
          items:
            anyOf:
              - {type: string}
              - {type: number}
          description: In place of `start`. The nearest counts.
        directed: {$ref: "#/components/schemas/GraphDirected"}
        maxCost: {$ref: "#/components/schemas/MaxCost"}
      required: [edges]
      additionalProperties: false
    MeteorsResult: {$ref: "#/components/schemas/Result"}
    MeteorsSolveRequest:
      type: object
      properties:
        strikes: {$ref: "#/components/schemas/MeteorsStrikes"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/MeteorsHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [strikes]
      additionalProperties: false
    MeteorsCompareResult:
      type: object
      properties:
        results:
          type: array
          items: {$ref: "#/components/schemas/MeteorsResult"}
          description: In the order of `algorithms`.
      required: [results]
      additionalProperties: false
    MeteorsCompareRequest:
      type: object
      properties:
        strikes: {$ref: "#/components/schemas/MeteorsStrikes"}
        algorithms:
          type: array
          items:
            anyOf:
              - type: string
                enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
              - type: object
                properties:
                  algorithm: {$ref: "#/components/schemas/CompareAlgorithm"}
                  heuristic: {$ref: "#/components/schemas/MeteorsHeuristic"}
                  weight: {$ref: "#/components/schemas/Weight"}
                  depthLimit: {$ref: "#/components/schemas/DepthLimit"}
                required: [algorithm]
                additionalProperties: false
          minItems: 1
          maxItems: 12
          description: Names, or objects with options of their own. A top-level option applies to the entries that accept it.
        heuristic: {$ref: "#/components/schemas/MeteorsHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [strikes, algorithms]
      additionalProperties: false
    MeteorsBatchResult:
      type: object
      properties:
        results:
          type: array
          items:
            anyOf:
              - {$ref: "#/components/schemas/MeteorsResult"}
              - {$ref: "#/components/schemas/InvalidEntry"}
          description: In the order of `requests`.
      required: [results]
      additionalProperties: false
    MeteorsBatchRequest:
      type: object
      properties:
        strikes: {$ref: "#/components/schemas/MeteorsStrikes"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/MeteorsHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
        costOnly: {$ref: "#/components/schemas/CostOnly"}
        requests: {$ref: "#/components/schemas/Requests"}
      required: [requests]
      additionalProperties: false
    MeteorsVerifyResult: {$ref: "#/components/schemas/VerifyResult"}
    MeteorsVerifyRequest:
      type: object
      properties:
        strikes: {$ref: "#/components/schemas/MeteorsStrikes"}
        moves: {$ref: "#/components/schemas/VerifyMoves"}
      required: [strikes, moves]
      additionalProperties: false
    MeteorsHintResult: {$ref: "#/components/schemas/HintResult"}
    MeteorsHintRequest:
      type: object
      properties:
        strikes: {$ref: "#/components/schemas/MeteorsStrikes"}
        moves: {$ref: "#/components/schemas/HintMoves"}
        knownSolution: {$ref: "#/components/schemas/KnownSolution"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        maxMillis: {$ref: "#/components/schemas/MaxMillis"}
      required: [strikes]
      additionalProperties: false
    JugsResult: {$ref: "#/components/schemas/Result"}
    JugsSolveRequest:
      type: object
      properties:
        capacities: {$ref: "#/components/schemas/JugsCapacities"}
        initial: {$ref: "#/components/schemas/JugsInitial"}
        target: {$ref: "#/components/schemas/JugsRequestTarget"}
        pourOnly: {$ref: "#/components/schemas/JugsPourOnly"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/JugsHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [capacities, target]
      additionalProperties: false
    JugsCompareResult:
      type: object
      properties:
        results:
          type: array
          items: {$ref: "#/components/schemas/JugsResult"}
          description: In the order of `algorithms`.
      required: [results]
      additionalProperties: false
    JugsCompareRequest:
      type: object
      properties:
        capacities: {$ref: "#/components/schemas/JugsCapacities"}
        initial: {$ref: "#/components/schemas/JugsInitial"}
        target: {$ref: "#/components/schemas/JugsRequestTarget"}
        pourOnly: {$ref: "#/components/schemas/JugsPourOnly"}
        algorithms:
          type: array
          items:
            anyOf:
              - type: string
                enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
              - type: object
                properties:
                  algorithm: {$ref: "#/components/schemas/CompareAlgorithm"}
                  heuristic: {$ref: "#/components/schemas/JugsHeuristic"}
                  weight: {$ref: "#/components/schemas/Weight"}
                  depthLimit: {$ref: "#/components/schemas/DepthLimit"}
                required: [algorithm]
                additionalProperties: false
          minItems: 1
          maxItems: 12
          description: Names, or objects with options of their own. A top-level option applies to the entries that accept it.
        heuristic: {$ref: "#/components/schemas/JugsHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [capacities, target, algorithms]
      additionalProperties: false
    JugsBatchResult:
      type: object
      properties:
        results:
          type: array
          items:
            anyOf:
              - {$ref: "#/components/schemas/JugsResult"}
              - {$ref: "#/components/schemas/InvalidEntry"}
          description: In the order of `requests`.
      required: [results]
      additionalProperties: false
    JugsBatchRequest:
      type: object
      properties:
        capacities: {$ref: "#/components/schemas/JugsCapacities"}
        initial: {$ref: "#/components/schemas/JugsInitial"}
        target: {$ref: "#/components/schemas/JugsRequestTarget"}
        pourOnly: {$ref: "#/components/schemas/JugsPourOnly"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/JugsHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
        costOnly: {$ref: "#/components/schemas/CostOnly"}
        requests: {$ref: "#/components/schemas/Requests"}
      required: [requests]
      additionalProperties: false
    JugsVerifyResult: {$ref: "#/components/schemas/VerifyResult"}
    JugsVerifyRequest:
      type: object
      properties:
        capacities: {$ref: "#/components/schemas/JugsCapacities"}
        initial: {$ref: "#/components/schemas/JugsInitial"}
        target: {$ref: "#/components/schemas/JugsRequestTarget"}
        pourOnly: {$ref: "#/components/schemas/JugsPourOnly"}
        moves: {$ref: "#/components/schemas/VerifyMoves"}
      required: [capacities, target, moves]
      additionalProperties: false
    JugsHintResult: {$ref: "#/components/schemas/HintResult"}
    JugsHintRequest:
      type: object
      properties:
        capacities: {$ref: "#/components/schemas/JugsCapacities"}
        initial: {$ref: "#/components/schemas/JugsInitial"}
        target: {$ref: "#/components/schemas/JugsRequestTarget"}
        pourOnly: {$ref: "#/components/schemas/JugsPourOnly"}
        moves: {$ref: "#/components/schemas/HintMoves"}
        knownSolution: {$ref: "#/components/schemas/KnownSolution"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        maxMillis: {$ref: "#/components/schemas/MaxMillis"}
      required: [capacities, target]
      additionalProperties: false
    LadderResult:
      type: object
      properties:
        status: {$ref: "#/components/schemas/Status"}
        moves: {$ref: "#/components/schemas/Moves"}
        cost: {type: number}
        optimal: {$ref: "#/components/schemas/Optimal"}
        lowerBound: {$ref: "#/components/schemas/LowerBound"}
        reason: {$ref: "#/components/schemas/Reason"}
        solutionCount: {$ref: "#/components/schemas/SolutionCount"}
        statesTruncated: {type: boolean}
        rows: {$ref: "#/components/schemas/Rows"}
        columns: {type: integer}
        algorithm: {$ref: "#/components/schemas/ResultAlgorithm"}
        heuristic: {type: string}
        weight: {type: number}
        depthLimit: {type: integer}
        stats: {$ref: "#/components/schemas/Stats"}
        states: {$ref: "#/components/schemas/ResultStates"}
        trace:
          type: object
          properties:
            steps:
              type: array
              items:
                type: object
                properties:
                  state: {type: string}
                  parent:
                    type: [string, "null"]
                  move: {$ref: "#/components/schemas/Move"}
                  g: {type: number}
                  h: {type: number}
                  f: {type: number}
                  depth: {type: integer}
                  frontier: {$ref: "#/components/schemas/Frontier"}
                  side: {$ref: "#/components/schemas/Side"}
                  children:
                    type: array
                    items:
                      type: object
                      properties:
                        state: {type: string}
                        move: {type: string}
                        g: {type: number}
                        h: {$ref: "#/components/schemas/Estimate"}
                        f: {$ref: "#/components/schemas/Estimate"}
                        outcome: {$ref: "#/components/schemas/ChildOutcome"}
                      required: [state, move, g, h, f, outcome]
                      additionalProperties: false
                required: [state, parent, move, g, h, f, depth, frontier]
                additionalProperties: false
              description: One for each expansion.
            bounds: {$ref: "#/components/schemas/Bounds"}
            truncated: {type: boolean}
          required: [steps, bounds, truncated]
          additionalProperties: false
      required: [status, algorithm, stats]
      additionalProperties: false
    LadderSolveRequest:
      type: object
      properties:
        from: {$ref: "#/components/schemas/LadderRequestFrom"}
        to: {$ref: "#/components/schemas/LadderRequestTo"}
        words: {$ref: "#/components/schemas/LadderRequestWords"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/LadderHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [from, to]
      additionalProperties: false
    LadderCompareResult:
      type: object
      properties:
        results:
          type: array
          items: {$ref: "#/components/schemas/LadderResult"}
          description: In the order of `algorithms`.
      required: [results]
      additionalProperties: false
    LadderCompareRequest:
      type: object
      properties:
        from: {$ref: "#/components/schemas/LadderRequestFrom"}
        to: {$ref: "#/components/schemas/LadderRequestTo"}
        words: {$ref: "#/components/schemas/LadderRequestWords"}
        algorithms:
          type: array
          items:
            anyOf:
              - type: string
                enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
              - type: object
                properties:
                  algorithm: {$ref: "#/components/schemas/CompareAlgorithm"}
                  heuristic: {$ref: "#/components/schemas/LadderHeuristic"}
                  weight: {$ref: "#/components/schemas/Weight"}
                  depthLimit: {$ref: "#/components/schemas/DepthLimit"}
                required: [algorithm]
                additionalProperties: false
          minItems: 1
          maxItems: 12
          description: Names, or objects with options of their own. A top-level option applies to the entries that accept it.
        heuristic: {$ref: "#/components/schemas/LadderHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
      required: [from, to, algorithms]
      additionalProperties: false
    LadderBatchResult:
      type: object
      properties:
        results:
          type: array
          items:
            anyOf:
              - {$ref: "#/components/schemas/LadderResult"}
              - {$ref: "#/components/schemas/InvalidEntry"}
          description: In the order of `requests`.
      required: [results]
      additionalProperties: false
    LadderBatchRequest:
      type: object
      properties:
        from: {$ref: "#/components/schemas/LadderRequestFrom"}
        to: {$ref: "#/components/schemas/LadderRequestTo"}
        words: {$ref: "#/components/schemas/LadderRequestWords"}
        algorithm: {$ref: "#/components/schemas/Algorithm"}
        heuristic: {$ref: "#/components/schemas/LadderHeuristic"}
        weight: {$ref: "#/components/schemas/Weight"}
        depthLimit: {$ref: "#/components/schemas/DepthLimit"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        requireOptimal: {$ref: "#/components/schemas/RequireOptimal"}
        include: {$ref: "#/components/schemas/Include"}
        costOnly: {$ref: "#/components/schemas/CostOnly"}
        requests: {$ref: "#/components/schemas/Requests"}
      required: [requests]
      additionalProperties: false
    LadderVerifyResult: {$ref: "#/components/schemas/VerifyResult"}
    LadderVerifyRequest:
      type: object
      properties:
        from: {$ref: "#/components/schemas/LadderRequestFrom"}
        to: {$ref: "#/components/schemas/LadderRequestTo"}
        words: {$ref: "#/components/schemas/LadderRequestWords"}
        moves: {$ref: "#/components/schemas/VerifyMoves"}
      required: [from, to, moves]
      additionalProperties: false
    LadderHintResult: {$ref: "#/components/schemas/HintResult"}
    LadderHintRequest:
      type: object
      properties:
        from: {$ref: "#/components/schemas/LadderRequestFrom"}
        to: {$ref: "#/components/schemas/LadderRequestTo"}
        words: {$ref: "#/components/schemas/LadderRequestWords"}
        moves: {$ref: "#/components/schemas/HintMoves"}
        knownSolution: {$ref: "#/components/schemas/KnownSolution"}
        maxNodes: {$ref: "#/components/schemas/MaxNodes"}
        maxMillis: {$ref: "#/components/schemas/MaxMillis"}
      required: [from, to]
      additionalProperties: false
    RegionsSolveResult:
      type: object
      properties:
        count: {type: integer}
        largest: {$ref: "#/components/schemas/RegionsLargest"}
        regions:
          type: array
          items:
            type: object
            properties:
              cell: {$ref: "#/components/schemas/RegionsCell"}
              size: {type: integer}
              perimeter: {$ref: "#/components/schemas/RegionsPerimeter"}
            required: [cell, size, perimeter]
            additionalProperties: false
        truncated: {$ref: "#/components/schemas/RegionsTruncated"}
        rows: {$ref: "#/components/schemas/RegionsRows"}
        columns: {type: integer}
      required: [count, largest, regions, truncated, rows, columns]
      additionalProperties: false
    RegionsSolveRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/RegionsBoard"}
        connectivity: {$ref: "#/components/schemas/RegionsConnectivity"}
        filled: {$ref: "#/components/schemas/RegionsFilled"}
        symbols: {$ref: "#/components/schemas/Symbols"}
      required: [board]
      additionalProperties: false
    RegionsBatchResult:
      type: object
      properties:
        results:
          type: array
          items:
            anyOf:
              - type: object
                properties:
                  count: {type: integer}
                  largest: {$ref: "#/components/schemas/RegionsLargest"}
                  regions:
                    type: array
                    items:
                      type: object
                      properties:
                        cell: {$ref: "#/components/schemas/RegionsCell"}
                        size: {type: integer}
                        perimeter: {$ref: "#/components/schemas/RegionsPerimeter"}
                      required: [cell, size, perimeter]
                      additionalProperties: false
                  truncated: {$ref: "#/components/schemas/RegionsTruncated"}
                  rows: {$ref: "#/components/schemas/RegionsRows"}
                  columns: {type: integer}
                required: [count, largest, regions, truncated, rows, columns]
                additionalProperties: false
              - type: object
                properties:
                  status:
                    type: string
                    enum: [out_of_budget]
                  reason: {type: string}
                required: [status, reason]
                additionalProperties: false
              - {$ref: "#/components/schemas/InvalidEntry"}
          description: In the order of `requests`.
      required: [results]
      additionalProperties: false
    RegionsBatchRequest:
      type: object
      properties:
        board: {$ref: "#/components/schemas/RegionsBoard"}
        connectivity: {$ref: "#/components/schemas/RegionsConnectivity"}
        filled: {$ref: "#/components/schemas/RegionsFilled"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        costOnly: {$ref: "#/components/schemas/CostOnly"}
        requests: {$ref: "#/components/schemas/Requests"}
      required: [requests]
      additionalProperties: false
    Job:
      type: object
      properties:
        id: {type: string}
        status:
          type: string
          enum: [queued, running, complete, failed, cancelled]
        completedCount: {type: integer}
        totalCount: {type: integer}
        reason:
          type: string
          description: Why it failed.
        expiresAt:
          type: string
          description: When a finished job is deleted, in ISO 8601.
      required: [id, status, completedCount, totalCount]
      additionalProperties: false
    JobRequest:
      type: object
      properties:
        kind:
          type: string
          enum: [tiles, curling, blocks, sokoban, maze, graph, meteors, jugs, ladder, regions]
        verb:
          type: string
          enum: [batch, generate]
        fields:
          type: object
          additionalProperties:
            {}
          description: The body of that verb. `count` may be up to 100,000.
      required: [kind, verb, fields]
      additionalProperties: false
    VerifyResult:
      type: object
      properties:
        valid:
          type: boolean
          description: Every move is legal.
        solved:
          type: boolean
          description: They are valid, and end at the goal.
        cost:
          type: number
          description: Of the moves before any illegal one.
        failedAt:
          type: integer
          description: The index of the first illegal move, from 0.
        reason: {type: string}
      required: [valid, solved, cost]
      additionalProperties: false
    HintResult:
      type: object
      properties:
        move: {$ref: "#/components/schemas/HintMove"}
        status: {$ref: "#/components/schemas/Status"}
        distance: {$ref: "#/components/schemas/HintDistance"}
        optimal: {$ref: "#/components/schemas/HintOptimal"}
        solution: {$ref: "#/components/schemas/Solution"}
        reason: {type: string}
        options:
          type: array
          items:
            type: object
            properties:
              move: {type: string}
              status: {$ref: "#/components/schemas/Status"}
              distance: {$ref: "#/components/schemas/HintResultDistance"}
              optimal: {$ref: "#/components/schemas/HintOptimal"}
            required: [move, status, distance, optimal]
            additionalProperties: false
          description: Every legal move, best first. Empty on a solved board.
      required: [move, status, distance, optimal, solution, options]
      additionalProperties: false
    GenerateResult:
      type: object
      properties:
        seed: {$ref: "#/components/schemas/Seed"}
        puzzles:
          type: array
          items:
            type: object
            properties:
              board:
                type: array
                items: {type: string}
              distance: {$ref: "#/components/schemas/GenerateDistance"}
            required: [board, distance]
            additionalProperties: false
      required: [seed, puzzles]
      additionalProperties: false
    Result:
      type: object
      properties:
        status: {$ref: "#/components/schemas/Status"}
        moves: {$ref: "#/components/schemas/Moves"}
        cost: {type: number}
        optimal: {$ref: "#/components/schemas/Optimal"}
        lowerBound: {$ref: "#/components/schemas/LowerBound"}
        reason: {$ref: "#/components/schemas/Reason"}
        solutionCount: {$ref: "#/components/schemas/SolutionCount"}
        statesTruncated: {type: boolean}
        rows: {$ref: "#/components/schemas/Rows"}
        columns: {type: integer}
        algorithm: {$ref: "#/components/schemas/ResultAlgorithm"}
        heuristic: {type: string}
        weight: {type: number}
        depthLimit: {type: integer}
        stats: {$ref: "#/components/schemas/Stats"}
        states:
          type: array
          items:
            type: array
            items: {type: integer}
          description: The position after each move.
        trace:
          type: object
          properties:
            steps:
              type: array
              items:
                type: object
                properties:
                  state: {$ref: "#/components/schemas/ResultState"}
                  parent:
                    type: [array, "null"]
                    items: {type: integer}
                  move: {$ref: "#/components/schemas/Move"}
                  g: {type: number}
                  h: {type: number}
                  f: {type: number}
                  depth: {type: integer}
                  frontier: {$ref: "#/components/schemas/Frontier"}
                  side: {$ref: "#/components/schemas/Side"}
                  children:
                    type: array
                    items:
                      type: object
                      properties:
                        state: {$ref: "#/components/schemas/ResultState"}
                        move: {type: string}
                        g: {type: number}
                        h: {$ref: "#/components/schemas/Estimate"}
                        f: {$ref: "#/components/schemas/Estimate"}
                        outcome: {$ref: "#/components/schemas/ChildOutcome"}
                      required: [state, move, g, h, f, outcome]
                      additionalProperties: false
                required: [state, parent, move, g, h, f, depth, frontier]
                additionalProperties: false
              description: One for each expansion.
            bounds: {$ref: "#/components/schemas/Bounds"}
            truncated: {type: boolean}
          required: [steps, bounds, truncated]
          additionalProperties: false
      required: [status, algorithm, stats]
      additionalProperties: false
    Board:
      anyOf:
        - {type: string}
        - type: array
          items:
            anyOf:
              - type: array
                items:
                  anyOf:
                    - {type: number}
                    - {type: string}
                    - {type: "null"}
              - {type: string}
              - {type: number}
              - {type: "null"}
    Seed:
      anyOf:
        - {type: string}
        - {type: number}
    TilesGoal:
      anyOf:
        - {type: string}
        - type: array
          items:
            anyOf:
              - type: array
                items:
                  anyOf:
                    - {type: number}
                    - {type: string}
                    - {type: "null"}
              - {type: string}
              - {type: number}
              - {type: "null"}
    GraphEdges:
      anyOf:
        - type: array
          items:
            anyOf:
              - type: array
                items:
                  anyOf:
                    - {type: string}
                    - {type: number}
                minItems: 2
                maxItems: 3
              - {type: string}
        - type: object
          additionalProperties:
            anyOf:
              - type: array
                items:
                  anyOf:
                    - {type: string}
                    - {type: number}
              - type: object
                additionalProperties: {type: number}
        - {type: string}
    GraphStart:
      anyOf:
        - {type: string}
        - {type: number}
    GraphGoal:
      anyOf:
        - {type: string}
        - {type: number}
    JugsTarget:
      anyOf:
        - type: integer
          minimum: 0
        - type: array
          items:
            type: [integer, "null"]
            minimum: 0
    LadderFrom:
      anyOf:
        - type: string
          maxLength: 32
        - {type: integer}
    LadderTo:
      anyOf:
        - type: string
          maxLength: 32
        - {type: integer}
    LadderWords:
      anyOf:
        - type: array
          items: {type: string}
        - {type: string}
    TilesTile:
      anyOf:
        - {type: number}
        - {type: string}
        - {type: "null"}
    Weight:
      type: number
      minimum: 1
      maximum: 1000000
      description: "For astar and idastar: f = g + weight × h."
    DepthLimit:
      type: integer
      minimum: 0
      description: The maximum number of moves. Required by dls, optional for iddfs.
    MaxNodes:
      type: integer
      minimum: 1
      description: The work allowed, in generated nodes. `GET /v1` shows the default and the ceiling.
    Symbols:
      type: object
      additionalProperties:
        anyOf:
          - {type: string}
          - {type: number}
      description: 'A map from your symbols to those of the kind, such as `{"@": "S"}`.'
    RequireOptimal:
      type: boolean
      default: false
      description: Answer `out_of_budget` instead of a solution that is not proved shortest.
    Include:
      type: array
      items:
        type: string
        enum: [states, trace, children, solutionCount]
      maxItems: 4
      description: Extra parts of the result. `states` and `trace` are capped. With `trace`, `auto` runs A*, whose steps can be followed. `children` implies `trace`.
    Algorithm:
      type: string
      enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
      default: auto
      description: "`auto` is the best engine for this puzzle."
    MazeData:
      type: array
      items: {type: integer}
    CostOnly:
      type: boolean
      default: false
      description: Leave out `moves`, `path` and the other parts of a solution.
    Moves:
      type: array
      items: {type: string}
    CompareAlgorithm:
      type: string
      enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
    VerifyMoves:
      type: array
      items: {type: string}
      description: The moves to replay. Required.
    HintMoves:
      type: array
      items: {type: string}
      description: The moves played so far.
    KnownSolution:
      type: array
      items: {type: string}
      description: Moves that solve the position reached. The answer never costs more.
    MaxMillis:
      type: number
      exclusiveMinimum: 0
      description: Lowers the budget to this nominal time, whatever the puzzle and the plan. No clock is read.
    Optimal:
      type: boolean
      description: True only if it is proved that no solution costs less.
    LowerBound:
      type: number
      description: "Proved: no solution costs less."
    Reason:
      type: string
      description: Why there is no solution, or no claim.
    SolutionCount:
      type: [number, "null"]
      description: Least-cost move sequences. Null if over the budget, past 2^53 or infinite.
    Rows:
      type: integer
      description: Of the board that was read, in a grid kind.
    ResultAlgorithm:
      type: string
      description: The algorithm that ran. It is `auto` when no search was needed.
    Move:
      type: [string, "null"]
      description: The move that joins the two, in the forward direction.
    Frontier:
      type: integer
      description: Nodes still in the frontier when this one was removed.
    Side:
      type: string
      enum: [forward, backward]
      description: For bidirectional search.
    Bounds:
      type: array
      items: {type: number}
      description: Each new bound of iddfs and idastar.
    Requests:
      type: array
      items:
        type: object
        additionalProperties:
          {}
      description: Objects that override the other fields.
    MazeDiagonal:
      type: string
      enum: [never, clear, always]
      default: never
      description: "`clear` allows a diagonal step when both side cells are open. It costs √2 times as much."
    TilesRequestGoal:
      description: A board, `blank-last` (the default), `blank-first` or `spiral`. If it is a board, tiles may repeat and have any labels.
      $ref: "#/components/schemas/TilesGoal"
    State:
      type: array
      items: {type: string}
    CurlingBlocks:
      type: string
      enum: [break, stay]
      default: break
      description: What a block does when the stone hits it.
    CurlingEdges:
      type: string
      enum: [fall, stop]
      default: fall
      description: What the stone does at the edge.
    CurlingMaxMoves:
      type: [integer, "null"]
      minimum: 0
      maximum: 1000000000
      description: The throws allowed, or null for any number. The default is 10 if blocks break, and null if they stay.
    SokobanMetric:
      type: string
      enum: [pushes, moves]
      default: pushes
      description: "What `cost` counts: pushes, or every step of the player."
    MazeStart:
      type: array
      items: {type: integer}
      minItems: 2
      maxItems: 3
      description: "`[row, column]`, or `[level, row, column]`. The default is the `S`."
    MazeCosts:
      type: object
      additionalProperties:
        type: [number, "null"]
      description: The cost of entering each symbol, or null for a wall.
    GraphRequestEdges:
      description: "Each is `[from, to]` or `[from, to, cost]`. The cost defaults to 1. Neighbours are tried in this order. Also an adjacency object, or text: CSV, an edge a line, or a Python literal."
      $ref: "#/components/schemas/GraphEdges"
    GraphRequestStart:
      description: A node. `1` and `"1"` are the same.
      $ref: "#/components/schemas/GraphStart"
    GraphDirected:
      type: boolean
      default: false
      description: Whether an edge leads one way only.
    TilesBoard:
      description: Any rectangle from 2×2 to 32×32, as rows or as text such as `1,2,3/4,0,6/7,5,8`. A flat list is read as a square. The blank is `0`, `x`, `_` or `null`.
      $ref: "#/components/schemas/Board"
    Distance:
      type: number
      minimum: 0
      maximum: 1000000000
      description: The exact least cost of each board.
    Difficulty:
      type: string
      enum: [easy, medium, hard]
      description: In place of `distance`, with bounded work for each board.
    Unique:
      type: boolean
      default: false
      description: Only boards with exactly one shortest solution.
    Count:
      type: integer
      minimum: 1
      maximum: 100
      default: 1
      description: The number of boards.
    GenerateSeed:
      description: A number or any text, such as a date. Without it one is drawn and returned.
      $ref: "#/components/schemas/Seed"
    CurlingBoard:
      description: "Cells of `. # S G` or `0 1 2 3`: ice, block, start, goal. `_` is rough floor, which stops the stone. Up to 32×32 if blocks break."
      $ref: "#/components/schemas/Board"
    BlocksBoard:
      description: A letter or digit for each piece, `.` or `o` if empty, `#` or `x` for a wall. Up to 12×12.
      $ref: "#/components/schemas/Board"
    BlocksMovement:
      type: string
      enum: [axis, free]
      description: "`axis`: a piece moves only along its length. That is the default if every piece is a bar."
    BlocksMetric:
      type: string
      enum: [step, slide, piece]
      description: What costs 1. The default is `slide` under `axis`, and `piece` under `free`.
    BlocksTarget:
      type: string
      description: The piece to move to the goal. The default is `X`, or else `A`.
    BlocksGoal:
      type: array
      items: {type: integer}
      description: "`[row, column]` of the top left of the target's bounding box. The default is the usual exit."
    SokobanBoard:
      description: "XSB text: `#` wall, `@` player, `$` box, `.` goal, `*` box on a goal, `+` player on a goal, and space, `-` or `_` for floor. Up to 64×64."
      $ref: "#/components/schemas/Board"
    SokobanLevel:
      type: integer
      minimum: 1
      description: Which level of `board`, from 1. Required if it has several.
    MazeGoal:
      type: array
      items: {type: integer}
      minItems: 2
      maxItems: 3
      description: A cell. The default is the nearest `G`.
    MazeVia:
      type: array
      items:
        type: array
        items: {type: integer}
        minItems: 2
        maxItems: 3
      description: One of these cells must be reached before the goal may be entered.
    MazeVisit:
      type: array
      items:
        type: array
        items: {type: integer}
        minItems: 2
        maxItems: 3
      maxItems: 16
      description: Cells that must all be reached, in any order. The goal is then optional.
    MazeClosest:
      type: boolean
      description: If no goal can be reached, add the path to the cell nearest to one.
    GraphRequestGoal:
      description: A node. Required unless `goals` or `visit` is set.
      $ref: "#/components/schemas/GraphGoal"
    GraphGoals:
      type: array
      items:
        anyOf:
          - {type: string}
          - {type: number}
      description: In place of `goal`. The cheapest to reach wins.
    GraphVisit:
      type: array
      items:
        anyOf:
          - {type: string}
          - {type: number}
      maxItems: 16
      description: Nodes that must all be reached, in any order.
    GraphEstimates:
      type: object
      additionalProperties: {type: number}
      description: Each node's estimated cost to the goal, 0 if absent. They are checked for admissibility.
    MeteorsStrikes:
      type: array
      items:
        type: array
        items: {type: integer}
      description: Each is `[x, y, time]`, and ruins that point and its four neighbours.
    JugsCapacities:
      type: array
      items:
        type: integer
        minimum: 1
        maximum: 100000
      minItems: 2
      maxItems: 4
      description: Of 2 to 4 jugs.
    JugsInitial:
      type: array
      items:
        type: integer
        minimum: 0
      maxItems: 4
      description: The starting amount of each jug. The default is 0.
    JugsRequestTarget:
      description: The amount to measure in any one jug, or a list with an amount or null for each jug.
      $ref: "#/components/schemas/JugsTarget"
    JugsPourOnly:
      type: boolean
      default: false
      description: Forbids `FILL` and `DROP`.
    LadderRequestFrom:
      description: A prime of 2 to 6 digits, or with `words` any word.
      $ref: "#/components/schemas/LadderFrom"
    LadderRequestTo:
      description: Of the same length.
      $ref: "#/components/schemas/LadderTo"
    LadderRequestWords:
      description: The words that a move may make, as a list or as text. Letter case does not matter.
      $ref: "#/components/schemas/LadderWords"
    TilesHeuristic:
      type: string
      enum: [manhattan, misplaced, linear-conflict, pattern-database]
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
    HintOptimal:
      type: boolean
      description: Whether `distance` is proved least.
    CurlingHeuristic:
      type: string
      enum: [relaxed]
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
    BlocksHeuristic:
      type: string
      enum: [blockers, distance]
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
    SokobanHeuristic:
      type: string
      enum: [matching, nearest]
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
    MazeHeuristic:
      type: string
      enum: [manhattan, octile, euclidean, chebyshev]
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
    GraphHeuristic:
      type: string
      enum: [estimates]
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
    MeteorsHeuristic:
      type: string
      enum: [manhattan]
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
    JugsHeuristic:
      type: string
      enum: [blind]
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
    LadderHeuristic:
      type: string
      enum: [hamming]
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
    States:
      type: array
      items:
        type: array
        items: {type: string}
      description: The position after each move.
    Parent:
      type: [array, "null"]
      items: {type: string}
    Detail:
      type: string
      description: The cause.
    TilesState:
      type: array
      items:
        type: array
        items:
          anyOf:
            - {type: number}
            - {type: string}
    TilesTiles:
      type: array
      items:
        anyOf:
          - {type: number}
          - {type: string}
      description: "In place of `moves`: the tiles pushed."
    HintMove:
      type: [string, "null"]
      description: The best move. Null on a solved board, or if no solution is known.
    HintDistance:
      type: [number, "null"]
      description: The remaining cost from this position.
    Solution:
      type: array
      items: {type: string}
      description: All the moves to the goal, `move` first.
    TilesHintTile:
      description: The tile to push.
      $ref: "#/components/schemas/TilesTile"
    HintResultDistance:
      type: [number, "null"]
      description: The remaining cost after this move.
    GenerateDistance:
      type: [number, "null"]
      description: The least cost. Null only for a random tile board whose optimum was not proved.
    MazeState:
      type: array
      items: {type: integer}
      minItems: 2
      maxItems: 3
    MaxCost:
      type: number
      minimum: 0
      description: Anything that costs more counts as unreached.
    ResultStates:
      type: array
      items: {type: string}
      description: The position after each move.
    RegionsLargest:
      type: integer
      description: The size of the largest region.
    RegionsCell:
      type: array
      items: {type: integer}
      description: Its first cell in reading order.
    RegionsPerimeter:
      type: integer
      description: Cell sides that face an unfilled cell or the edge.
    RegionsTruncated:
      type: boolean
      description: The list is cut. `count` and `largest` are still exact.
    RegionsRows:
      type: integer
      description: Of the board that was read.
    RegionsBoard:
      description: Any symbols. Those that are not `filled` are background.
      $ref: "#/components/schemas/Board"
    RegionsConnectivity:
      type: integer
      default: 4
      description: 4 joins cells by their sides, and 8 by their corners too.
    RegionsFilled:
      type: string
      minLength: 1
      maxLength: 40
      description: The symbol that counts. The default is `1` or `#`.
    ResultState:
      type: array
      items: {type: integer}
  parameters:
    Symbols:
      schema: {type: string}
      required: false
      description: 'A map from your symbols to those of the kind, such as `{"@": "S"}`. As JSON text.'
      name: symbols
      in: query
    Weight:
      schema:
        type: number
        minimum: 1
        maximum: 1000000
      required: false
      description: "For astar and idastar: f = g + weight × h."
      name: weight
      in: query
    DepthLimit:
      schema:
        type: integer
        minimum: 0
      required: false
      description: The maximum number of moves. Required by dls, optional for iddfs.
      name: depthLimit
      in: query
    MaxNodes:
      schema:
        type: integer
        minimum: 1
      required: false
      description: The work allowed, in generated nodes. `GET /v1` shows the default and the ceiling.
      name: maxNodes
      in: query
    RequireOptimal:
      schema:
        type: boolean
        default: false
      required: false
      description: Answer `out_of_budget` instead of a solution that is not proved shortest.
      name: requireOptimal
      in: query
    Include:
      schema:
        type: array
        items:
          type: string
          enum: [states, trace, children, solutionCount]
      required: false
      description: Extra parts of the result. `states` and `trace` are capped. With `trace`, `auto` runs A*, whose steps can be followed. `children` implies `trace`.
      explode: false
      name: include
      in: query
    Algorithm:
      schema:
        type: string
        enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
        default: auto
      required: false
      description: "`auto` is the best engine for this puzzle."
      name: algorithm
      in: query
    Algorithms:
      schema:
        type: array
        items:
          type: string
          enum: [auto, bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
      required: true
      description: Names, or objects with options of their own. A top-level option applies to the entries that accept it.
      example: [bfs, astar]
      explode: false
      name: algorithms
      in: query
    Moves:
      schema:
        type: array
        items: {type: string}
      required: false
      description: The moves played so far.
      explode: false
      name: moves
      in: query
    KnownSolution:
      schema:
        type: array
        items: {type: string}
      required: false
      description: Moves that solve the position reached. The answer never costs more.
      explode: false
      name: knownSolution
      in: query
    MaxMillis:
      schema:
        type: number
        exclusiveMinimum: 0
      required: false
      description: Lowers the budget to this nominal time, whatever the puzzle and the plan. No clock is read.
      name: maxMillis
      in: query
    TreeAlgorithm:
      schema:
        type: string
        enum: [bfs, dfs, dls, iddfs, ucs, bidirectional, greedy, astar, idastar]
        default: astar
      required: false
      description: A named search.
      name: algorithm
      in: query
    TreeMaxNodes:
      schema:
        type: integer
        minimum: 1
      required: false
      description: The work allowed, in generated nodes. The ceiling is an eighth of that of `solve`.
      name: maxNodes
      in: query
    MazeDiagonal:
      schema:
        type: string
        enum: [never, clear, always]
        default: never
      required: false
      description: "`clear` allows a diagonal step when both side cells are open. It costs √2 times as much."
      name: diagonal
      in: query
    TilesGoal:
      schema: {type: string}
      required: false
      description: A board, `blank-last` (the default), `blank-first` or `spiral`. If it is a board, tiles may repeat and have any labels.
      name: goal
      in: query
    CurlingMaxMoves:
      schema:
        type: [integer, "null"]
        minimum: 0
        maximum: 1000000000
      required: false
      description: The throws allowed, or null for any number. The default is 10 if blocks break, and null if they stay.
      name: maxMoves
      in: query
    SokobanMetric:
      schema:
        type: string
        enum: [pushes, moves]
        default: pushes
      required: false
      description: "What `cost` counts: pushes, or every step of the player."
      name: metric
      in: query
    MazeLevels:
      schema:
        type: array
        items: {type: string}
      required: false
      description: "In place of `board`: the boards of a 3-D maze."
      explode: false
      name: levels
      in: query
    MazeStart:
      schema:
        type: array
        items: {type: integer}
      required: false
      description: "`[row, column]`, or `[level, row, column]`. The default is the `S`."
      explode: false
      name: start
      in: query
    MazeCosts:
      schema: {type: string}
      required: false
      description: The cost of entering each symbol, or null for a wall. As JSON text.
      name: costs
      in: query
    GraphDirected:
      schema:
        type: boolean
        default: false
      required: false
      description: Whether an edge leads one way only.
      name: directed
      in: query
    TilesBoard:
      schema: {type: string}
      required: true
      description: Any rectangle from 2×2 to 32×32, as rows or as text such as `1,2,3/4,0,6/7,5,8`. A flat list is read as a square. The blank is `0`, `x`, `_` or `null`.
      example: 1,2,3/4,0,6/7,5,8
      name: board
      in: query
    Solution:
      schema:
        type: boolean
        default: false
      required: false
      description: Animate or draw a solution. If there is none, a caption says so.
      example: true
      name: solution
      in: query
    CurlingBoard:
      schema: {type: string}
      required: true
      description: "Cells of `. # S G` or `0 1 2 3`: ice, block, start, goal. `_` is rough floor, which stops the stone. Up to 32×32 if blocks break."
      example: 200010/000000/000003/000100/010000
      name: board
      in: query
    CurlingBlocks:
      schema:
        type: string
        enum: [break, stay]
        default: break
      required: false
      description: What a block does when the stone hits it.
      name: blocks
      in: query
    CurlingEdges:
      schema:
        type: string
        enum: [fall, stop]
        default: fall
      required: false
      description: What the stone does at the edge.
      name: edges
      in: query
    BlocksBoard:
      schema: {type: string}
      required: true
      description: A letter or digit for each piece, `.` or `o` if empty, `#` or `x` for a wall. Up to 12×12.
      example: BB..C./D..EC./DAAEC./D..E../F...GG/F.HHH.
      name: board
      in: query
    BlocksMovement:
      schema:
        type: string
        enum: [axis, free]
      required: false
      description: "`axis`: a piece moves only along its length. That is the default if every piece is a bar."
      name: movement
      in: query
    BlocksMetric:
      schema:
        type: string
        enum: [step, slide, piece]
      required: false
      description: What costs 1. The default is `slide` under `axis`, and `piece` under `free`.
      name: metric
      in: query
    BlocksTarget:
      schema: {type: string}
      required: false
      description: The piece to move to the goal. The default is `X`, or else `A`.
      name: target
      in: query
    BlocksGoal:
      schema:
        type: array
        items: {type: integer}
      required: false
      description: "`[row, column]` of the top left of the target's bounding box. The default is the usual exit."
      explode: false
      name: goal
      in: query
    SokobanBoard:
      schema: {type: string}
      required: true
      description: "XSB text: `#` wall, `@` player, `$` box, `.` goal, `*` box on a goal, `+` player on a goal, and space, `-` or `_` for floor. Up to 64×64."
      example: "#######|#-----#|#@$-$-#|#-#..-#|#-----#|#######"
      name: board
      in: query
    SokobanLevel:
      schema:
        type: integer
        minimum: 1
      required: false
      description: Which level of `board`, from 1. Required if it has several.
      name: level
      in: query
    MazeBoard:
      schema: {type: string}
      required: false
      description: "`0`, `.` or a space is open, and `1` or `#` a wall. `S` and `G` are the start and goals."
      example: S0010/11010/00000/01110/0001G
      name: board
      in: query
    MazeGoal:
      schema:
        type: array
        items: {type: integer}
      required: false
      description: A cell. The default is the nearest `G`.
      explode: false
      name: goal
      in: query
    MazeVia:
      schema: {type: string}
      required: false
      description: One of these cells must be reached before the goal may be entered. As JSON text.
      name: via
      in: query
    MazeVisit:
      schema: {type: string}
      required: false
      description: Cells that must all be reached, in any order. The goal is then optional. As JSON text.
      name: visit
      in: query
    MazeClosest:
      schema: {type: boolean}
      required: false
      description: If no goal can be reached, add the path to the cell nearest to one.
      name: closest
      in: query
    GraphEdges:
      schema: {type: string}
      required: true
      description: "Each is `[from, to]` or `[from, to, cost]`. The cost defaults to 1. Neighbours are tried in this order. Also an adjacency object, or text: CSV, an edge a line, or a Python literal."
      example: '[["s","a",1],["s","b",4],["a","b",2],["b","g",1],["a","g",9]]'
      name: edges
      in: query
    GraphStart:
      schema: {type: string}
      required: true
      description: A node. `1` and `"1"` are the same.
      example: s
      name: start
      in: query
    GraphGoal:
      schema: {type: string}
      required: false
      description: A node. Required unless `goals` or `visit` is set.
      example: g
      name: goal
      in: query
    GraphGoals:
      schema:
        type: array
        items: {type: string}
      required: false
      description: In place of `goal`. The cheapest to reach wins.
      explode: false
      name: goals
      in: query
    GraphVisit:
      schema:
        type: array
        items: {type: string}
      required: false
      description: Nodes that must all be reached, in any order.
      explode: false
      name: visit
      in: query
    GraphEstimates:
      schema: {type: string}
      required: false
      description: Each node's estimated cost to the goal, 0 if absent. They are checked for admissibility. As JSON text.
      example: '{"s":3,"a":2,"b":1}'
      name: estimates
      in: query
    Difficulty:
      schema:
        type: string
        enum: [easy, medium, hard]
      required: false
      description: In place of `distance`, with bounded work for each board.
      name: difficulty
      in: query
    Unique:
      schema:
        type: boolean
        default: false
      required: false
      description: Only boards with exactly one shortest solution.
      name: unique
      in: query
    Count:
      schema:
        type: integer
        minimum: 1
        maximum: 100
        default: 1
      required: false
      description: The number of boards.
      name: count
      in: query
    Seed:
      schema: {type: string}
      required: false
      description: A number or any text, such as a date. Without it one is drawn and returned.
      example: 2027-01-05
      name: seed
      in: query
    MeteorsStrikes:
      schema: {type: string}
      required: true
      description: Each is `[x, y, time]`, and ruins that point and its four neighbours. As JSON text.
      example: "[[0,0,3],[1,1,2],[3,0,5]]"
      name: strikes
      in: query
    JugsCapacities:
      schema:
        type: array
        items:
          type: integer
          minimum: 1
          maximum: 100000
      required: true
      description: Of 2 to 4 jugs.
      example: [4, 9]
      explode: false
      name: capacities
      in: query
    JugsInitial:
      schema:
        type: array
        items:
          type: integer
          minimum: 0
      required: false
      description: The starting amount of each jug. The default is 0.
      explode: false
      name: initial
      in: query
    JugsTarget:
      schema:
        anyOf:
          - {type: number}
          - {type: string}
      required: true
      description: The amount to measure in any one jug, or a list with an amount or null for each jug.
      example: 6
      name: target
      in: query
    JugsPourOnly:
      schema:
        type: boolean
        default: false
      required: false
      description: Forbids `FILL` and `DROP`.
      name: pourOnly
      in: query
    LadderFrom:
      schema: {type: string}
      required: true
      description: A prime of 2 to 6 digits, or with `words` any word.
      example: "1009"
      name: from
      in: query
    LadderTo:
      schema: {type: string}
      required: true
      description: Of the same length.
      example: "9973"
      name: to
      in: query
    LadderWords:
      schema: {type: string}
      required: false
      description: The words that a move may make, as a list or as text. Letter case does not matter.
      name: words
      in: query
    TilesHeuristic:
      schema:
        type: string
        enum: [manhattan, misplaced, linear-conflict, pattern-database]
      required: false
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
      name: heuristic
      in: query
    CurlingHeuristic:
      schema:
        type: string
        enum: [relaxed]
      required: false
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
      name: heuristic
      in: query
    VerifyMoves:
      schema:
        type: array
        items: {type: string}
      required: true
      description: The moves to replay. Required.
      example: [right]
      explode: false
      name: moves
      in: query
    BlocksHeuristic:
      schema:
        type: string
        enum: [blockers, distance]
      required: false
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
      name: heuristic
      in: query
    SokobanHeuristic:
      schema:
        type: string
        enum: [matching, nearest]
      required: false
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
      name: heuristic
      in: query
    MazeHeuristic:
      schema:
        type: string
        enum: [manhattan, octile, euclidean, chebyshev]
      required: false
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
      name: heuristic
      in: query
    GraphHeuristic:
      schema:
        type: string
        enum: [estimates]
      required: false
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
      name: heuristic
      in: query
    MeteorsHeuristic:
      schema:
        type: string
        enum: [manhattan]
      required: false
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
      name: heuristic
      in: query
    JugsHeuristic:
      schema:
        type: string
        enum: [blind]
      required: false
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
      name: heuristic
      in: query
    LadderHeuristic:
      schema:
        type: string
        enum: [hamming]
      required: false
      description: For greedy, astar and idastar. The default is the textbook's, and the result repeats it.
      name: heuristic
      in: query
    JobId:
      schema: {type: string}
      required: true
      description: From the response that started the job.
      name: id
      in: path
    TilesTiles:
      schema:
        type: array
        items: {type: number}
      required: false
      description: "In place of `moves`: the tiles pushed."
      explode: false
      name: tiles
      in: query
    Distance:
      schema:
        type: number
        minimum: 0
        maximum: 1000000000
      required: false
      description: The exact least cost of each board.
      example: 12
      name: distance
      in: query
    GenerateDistance:
      schema:
        type: number
        minimum: 0
        maximum: 1000000000
      required: false
      description: The exact least cost of each board.
      example: 8
      name: distance
      in: query
paths:
  /v1/tiles/solve:
    get:
      operationId: getTilesSolve
      tags: [tiles]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      parameters:
        - {$ref: "#/components/parameters/TilesBoard"}
        - {$ref: "#/components/parameters/TilesGoal"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/Algorithm"}
        - {$ref: "#/components/parameters/TilesHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TilesResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postTilesSolve
      tags: [tiles]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: 1,2,3/4,0,6/7,5,8
            schema: {$ref: "#/components/schemas/TilesSolveRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/TilesSolveRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TilesResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/tiles/compare:
    get:
      operationId: getTilesCompare
      tags: [tiles]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      parameters:
        - {$ref: "#/components/parameters/TilesBoard"}
        - {$ref: "#/components/parameters/TilesGoal"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/Algorithms"}
        - {$ref: "#/components/parameters/TilesHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TilesCompareResult"}
            text/csv:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postTilesCompare
      tags: [tiles]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: 1,2,3/4,0,6/7,5,8
              algorithms: [bfs, astar]
            schema: {$ref: "#/components/schemas/TilesCompareRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/TilesCompareRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TilesCompareResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/tiles/batch:
    post:
      operationId: postTilesBatch
      tags: [tiles]
      summary: Solve many puzzles
      description: Each entry of `requests` overrides the top-level fields. All entries share one budget.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: 1,2,3/4,0,6/7,5,8
              requests:
                - {}
                - costOnly: true
            schema: {$ref: "#/components/schemas/TilesBatchRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/TilesBatchRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TilesBatchResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/tiles/verify:
    get:
      operationId: getTilesVerify
      tags: [tiles]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      parameters:
        - {$ref: "#/components/parameters/TilesBoard"}
        - {$ref: "#/components/parameters/TilesGoal"}
        - {$ref: "#/components/parameters/Symbols"}
        - schema:
            type: array
            items: {type: string}
          required: false
          description: The moves to replay. Required.
          example: [down]
          explode: false
          name: moves
          in: query
        - {$ref: "#/components/parameters/TilesTiles"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TilesVerifyResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postTilesVerify
      tags: [tiles]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: 1,2,3/4,0,6/7,5,8
              moves: [down]
            schema: {$ref: "#/components/schemas/TilesVerifyRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/TilesVerifyRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TilesVerifyResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/tiles/hint:
    get:
      operationId: getTilesHint
      tags: [tiles]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      parameters:
        - {$ref: "#/components/parameters/TilesBoard"}
        - {$ref: "#/components/parameters/TilesGoal"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/Moves"}
        - {$ref: "#/components/parameters/TilesTiles"}
        - {$ref: "#/components/parameters/KnownSolution"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/MaxMillis"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TilesHintResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postTilesHint
      tags: [tiles]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: 1,2,3/4,0,6/7,5,8
            schema: {$ref: "#/components/schemas/TilesHintRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/TilesHintRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TilesHintResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/tiles/generate:
    get:
      operationId: getTilesGenerate
      tags: [tiles]
      summary: Generate new levels
      description: Distinct solvable boards. One seed gives the same boards on every plan and in every release.
      parameters:
        - {$ref: "#/components/parameters/TilesGoal"}
        - schema:
            type: integer
            minimum: 2
            maximum: 32
          required: false
          description: The default is `columns`, or 4.
          example: 3
          name: rows
          in: query
        - schema:
            type: integer
            minimum: 2
            maximum: 32
          required: false
          description: The default is `rows`, or 4.
          example: 3
          name: columns
          in: query
        - {$ref: "#/components/parameters/Distance"}
        - {$ref: "#/components/parameters/Difficulty"}
        - {$ref: "#/components/parameters/Unique"}
        - {$ref: "#/components/parameters/Count"}
        - {$ref: "#/components/parameters/Seed"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TilesGenerateResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postTilesGenerate
      tags: [tiles]
      summary: Generate new levels
      description: Distinct solvable boards. One seed gives the same boards on every plan and in every release.
      requestBody:
        required: true
        content:
          application/json:
            example:
              rows: 3
              columns: 3
              distance: 12
              seed: 2027-01-05
            schema: {$ref: "#/components/schemas/TilesGenerateRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/TilesGenerateRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TilesGenerateResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/tiles/image.svg:
    get:
      operationId: getTilesImage
      tags: [tiles]
      summary: Draw the board
      description: An image for an `<img>`, in light and dark. It holds no script. Labels and names are escaped.
      parameters:
        - {$ref: "#/components/parameters/TilesBoard"}
        - {$ref: "#/components/parameters/TilesGoal"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/Solution"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/tiles/tree.svg:
    get:
      operationId: getTilesTree
      tags: [tiles]
      summary: Draw the search tree
      description: The first nodes of a named search, with expansion order, g, h, f and the solution path.
      parameters:
        - {$ref: "#/components/parameters/TilesBoard"}
        - {$ref: "#/components/parameters/TilesGoal"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/TreeAlgorithm"}
        - {$ref: "#/components/parameters/TreeMaxNodes"}
        - {$ref: "#/components/parameters/TilesHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/curling/solve:
    get:
      operationId: getCurlingSolve
      tags: [curling]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      parameters:
        - {$ref: "#/components/parameters/CurlingBoard"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/CurlingBlocks"}
        - {$ref: "#/components/parameters/CurlingEdges"}
        - {$ref: "#/components/parameters/CurlingMaxMoves"}
        - {$ref: "#/components/parameters/Algorithm"}
        - {$ref: "#/components/parameters/CurlingHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CurlingResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postCurlingSolve
      tags: [curling]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: 200010/000000/000003/000100/010000
            schema: {$ref: "#/components/schemas/CurlingSolveRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/CurlingSolveRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CurlingResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/curling/compare:
    get:
      operationId: getCurlingCompare
      tags: [curling]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      parameters:
        - {$ref: "#/components/parameters/CurlingBoard"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/CurlingBlocks"}
        - {$ref: "#/components/parameters/CurlingEdges"}
        - {$ref: "#/components/parameters/CurlingMaxMoves"}
        - {$ref: "#/components/parameters/Algorithms"}
        - {$ref: "#/components/parameters/CurlingHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CurlingCompareResult"}
            text/csv:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postCurlingCompare
      tags: [curling]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: 200010/000000/000003/000100/010000
              algorithms: [bfs, astar]
            schema: {$ref: "#/components/schemas/CurlingCompareRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/CurlingCompareRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CurlingCompareResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/curling/batch:
    post:
      operationId: postCurlingBatch
      tags: [curling]
      summary: Solve many puzzles
      description: Each entry of `requests` overrides the top-level fields. All entries share one budget.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: 200010/000000/000003/000100/010000
              requests:
                - {}
                - costOnly: true
            schema: {$ref: "#/components/schemas/CurlingBatchRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/CurlingBatchRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CurlingBatchResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/curling/verify:
    get:
      operationId: getCurlingVerify
      tags: [curling]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      parameters:
        - {$ref: "#/components/parameters/CurlingBoard"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/CurlingBlocks"}
        - {$ref: "#/components/parameters/CurlingEdges"}
        - {$ref: "#/components/parameters/CurlingMaxMoves"}
        - {$ref: "#/components/parameters/VerifyMoves"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CurlingVerifyResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postCurlingVerify
      tags: [curling]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: 200010/000000/000003/000100/010000
              moves: [right]
            schema: {$ref: "#/components/schemas/CurlingVerifyRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/CurlingVerifyRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CurlingVerifyResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/curling/hint:
    get:
      operationId: getCurlingHint
      tags: [curling]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      parameters:
        - {$ref: "#/components/parameters/CurlingBoard"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/CurlingBlocks"}
        - {$ref: "#/components/parameters/CurlingEdges"}
        - {$ref: "#/components/parameters/CurlingMaxMoves"}
        - {$ref: "#/components/parameters/Moves"}
        - {$ref: "#/components/parameters/KnownSolution"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/MaxMillis"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CurlingHintResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postCurlingHint
      tags: [curling]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: 200010/000000/000003/000100/010000
            schema: {$ref: "#/components/schemas/CurlingHintRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/CurlingHintRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CurlingHintResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/curling/generate:
    get:
      operationId: getCurlingGenerate
      tags: [curling]
      summary: Generate new levels
      description: Distinct solvable boards. One seed gives the same boards on every plan and in every release.
      parameters:
        - schema:
            type: string
            enum: [break, stay]
            default: break
          required: false
          description: What a block does when the stone hits it.
          example: stay
          name: blocks
          in: query
        - schema:
            type: string
            enum: [fall, stop]
            default: fall
          required: false
          description: What the stone does at the edge.
          example: stop
          name: edges
          in: query
        - {$ref: "#/components/parameters/CurlingMaxMoves"}
        - schema:
            type: integer
            minimum: 1
            maximum: 4096
          required: false
          description: The default is `columns`, or 10.
          example: 10
          name: rows
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 4096
          required: false
          description: The default is `rows`, or 10.
          example: 10
          name: columns
          in: query
        - {$ref: "#/components/parameters/GenerateDistance"}
        - {$ref: "#/components/parameters/Difficulty"}
        - {$ref: "#/components/parameters/Unique"}
        - {$ref: "#/components/parameters/Count"}
        - {$ref: "#/components/parameters/Seed"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CurlingGenerateResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postCurlingGenerate
      tags: [curling]
      summary: Generate new levels
      description: Distinct solvable boards. One seed gives the same boards on every plan and in every release.
      requestBody:
        required: true
        content:
          application/json:
            example:
              rows: 10
              columns: 10
              distance: 8
              blocks: stay
              edges: stop
              seed: 2027-01-05
            schema: {$ref: "#/components/schemas/CurlingGenerateRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/CurlingGenerateRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CurlingGenerateResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/curling/image.svg:
    get:
      operationId: getCurlingImage
      tags: [curling]
      summary: Draw the board
      description: An image for an `<img>`, in light and dark. It holds no script. Labels and names are escaped.
      parameters:
        - {$ref: "#/components/parameters/CurlingBoard"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/CurlingBlocks"}
        - {$ref: "#/components/parameters/CurlingEdges"}
        - {$ref: "#/components/parameters/CurlingMaxMoves"}
        - {$ref: "#/components/parameters/Solution"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/curling/tree.svg:
    get:
      operationId: getCurlingTree
      tags: [curling]
      summary: Draw the search tree
      description: The first nodes of a named search, with expansion order, g, h, f and the solution path.
      parameters:
        - {$ref: "#/components/parameters/CurlingBoard"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/CurlingBlocks"}
        - {$ref: "#/components/parameters/CurlingEdges"}
        - {$ref: "#/components/parameters/CurlingMaxMoves"}
        - {$ref: "#/components/parameters/TreeAlgorithm"}
        - {$ref: "#/components/parameters/TreeMaxNodes"}
        - {$ref: "#/components/parameters/CurlingHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/blocks/solve:
    get:
      operationId: getBlocksSolve
      tags: [blocks]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      parameters:
        - {$ref: "#/components/parameters/BlocksBoard"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/BlocksMovement"}
        - {$ref: "#/components/parameters/BlocksMetric"}
        - {$ref: "#/components/parameters/BlocksTarget"}
        - {$ref: "#/components/parameters/BlocksGoal"}
        - {$ref: "#/components/parameters/Algorithm"}
        - {$ref: "#/components/parameters/BlocksHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BlocksResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postBlocksSolve
      tags: [blocks]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: BB..C./D..EC./DAAEC./D..E../F...GG/F.HHH.
            schema: {$ref: "#/components/schemas/BlocksSolveRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/BlocksSolveRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BlocksResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/blocks/compare:
    get:
      operationId: getBlocksCompare
      tags: [blocks]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      parameters:
        - {$ref: "#/components/parameters/BlocksBoard"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/BlocksMovement"}
        - {$ref: "#/components/parameters/BlocksMetric"}
        - {$ref: "#/components/parameters/BlocksTarget"}
        - {$ref: "#/components/parameters/BlocksGoal"}
        - {$ref: "#/components/parameters/Algorithms"}
        - {$ref: "#/components/parameters/BlocksHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BlocksCompareResult"}
            text/csv:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postBlocksCompare
      tags: [blocks]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: BB..C./D..EC./DAAEC./D..E../F...GG/F.HHH.
              algorithms: [bfs, astar]
            schema: {$ref: "#/components/schemas/BlocksCompareRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/BlocksCompareRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BlocksCompareResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/blocks/batch:
    post:
      operationId: postBlocksBatch
      tags: [blocks]
      summary: Solve many puzzles
      description: Each entry of `requests` overrides the top-level fields. All entries share one budget.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: BB..C./D..EC./DAAEC./D..E../F...GG/F.HHH.
              requests:
                - {}
                - costOnly: true
            schema: {$ref: "#/components/schemas/BlocksBatchRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/BlocksBatchRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BlocksBatchResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/blocks/verify:
    get:
      operationId: getBlocksVerify
      tags: [blocks]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      parameters:
        - {$ref: "#/components/parameters/BlocksBoard"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/BlocksMovement"}
        - {$ref: "#/components/parameters/BlocksMetric"}
        - {$ref: "#/components/parameters/BlocksTarget"}
        - {$ref: "#/components/parameters/BlocksGoal"}
        - schema:
            type: array
            items: {type: string}
          required: true
          description: The moves to replay. Required.
          example: [B:R]
          explode: false
          name: moves
          in: query
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BlocksVerifyResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postBlocksVerify
      tags: [blocks]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: BB..C./D..EC./DAAEC./D..E../F...GG/F.HHH.
              moves: [B:R]
            schema: {$ref: "#/components/schemas/BlocksVerifyRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/BlocksVerifyRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BlocksVerifyResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/blocks/hint:
    get:
      operationId: getBlocksHint
      tags: [blocks]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      parameters:
        - {$ref: "#/components/parameters/BlocksBoard"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/BlocksMovement"}
        - {$ref: "#/components/parameters/BlocksMetric"}
        - {$ref: "#/components/parameters/BlocksTarget"}
        - {$ref: "#/components/parameters/BlocksGoal"}
        - {$ref: "#/components/parameters/Moves"}
        - {$ref: "#/components/parameters/KnownSolution"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/MaxMillis"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BlocksHintResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postBlocksHint
      tags: [blocks]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: BB..C./D..EC./DAAEC./D..E../F...GG/F.HHH.
            schema: {$ref: "#/components/schemas/BlocksHintRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/BlocksHintRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BlocksHintResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/blocks/generate:
    get:
      operationId: getBlocksGenerate
      tags: [blocks]
      summary: Generate new levels
      description: Distinct solvable boards. One seed gives the same boards on every plan and in every release.
      parameters:
        - schema:
            type: integer
            minimum: 4
            maximum: 8
          required: false
          description: The default is `columns`, or 6.
          example: 6
          name: rows
          in: query
        - schema:
            type: integer
            minimum: 4
            maximum: 8
          required: false
          description: The default is `rows`, or 6.
          example: 6
          name: columns
          in: query
        - {$ref: "#/components/parameters/Distance"}
        - {$ref: "#/components/parameters/Difficulty"}
        - {$ref: "#/components/parameters/Unique"}
        - {$ref: "#/components/parameters/Count"}
        - {$ref: "#/components/parameters/Seed"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BlocksGenerateResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postBlocksGenerate
      tags: [blocks]
      summary: Generate new levels
      description: Distinct solvable boards. One seed gives the same boards on every plan and in every release.
      requestBody:
        required: true
        content:
          application/json:
            example:
              rows: 6
              columns: 6
              distance: 12
              seed: 2027-01-05
            schema: {$ref: "#/components/schemas/BlocksGenerateRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/BlocksGenerateRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BlocksGenerateResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/blocks/image.svg:
    get:
      operationId: getBlocksImage
      tags: [blocks]
      summary: Draw the board
      description: An image for an `<img>`, in light and dark. It holds no script. Labels and names are escaped.
      parameters:
        - {$ref: "#/components/parameters/BlocksBoard"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/BlocksMovement"}
        - {$ref: "#/components/parameters/BlocksMetric"}
        - {$ref: "#/components/parameters/BlocksTarget"}
        - {$ref: "#/components/parameters/BlocksGoal"}
        - {$ref: "#/components/parameters/Solution"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/blocks/tree.svg:
    get:
      operationId: getBlocksTree
      tags: [blocks]
      summary: Draw the search tree
      description: The first nodes of a named search, with expansion order, g, h, f and the solution path.
      parameters:
        - {$ref: "#/components/parameters/BlocksBoard"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/BlocksMovement"}
        - {$ref: "#/components/parameters/BlocksMetric"}
        - {$ref: "#/components/parameters/BlocksTarget"}
        - {$ref: "#/components/parameters/BlocksGoal"}
        - {$ref: "#/components/parameters/TreeAlgorithm"}
        - {$ref: "#/components/parameters/TreeMaxNodes"}
        - {$ref: "#/components/parameters/BlocksHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/sokoban/solve:
    get:
      operationId: getSokobanSolve
      tags: [sokoban]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      parameters:
        - {$ref: "#/components/parameters/SokobanBoard"}
        - {$ref: "#/components/parameters/SokobanLevel"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/SokobanMetric"}
        - {$ref: "#/components/parameters/Algorithm"}
        - {$ref: "#/components/parameters/SokobanHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SokobanResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postSokobanSolve
      tags: [sokoban]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: "#######|#-----#|#@$-$-#|#-#..-#|#-----#|#######"
            schema: {$ref: "#/components/schemas/SokobanSolveRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/SokobanSolveRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SokobanResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/sokoban/compare:
    get:
      operationId: getSokobanCompare
      tags: [sokoban]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      parameters:
        - {$ref: "#/components/parameters/SokobanBoard"}
        - {$ref: "#/components/parameters/SokobanLevel"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/SokobanMetric"}
        - {$ref: "#/components/parameters/Algorithms"}
        - {$ref: "#/components/parameters/SokobanHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SokobanCompareResult"}
            text/csv:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postSokobanCompare
      tags: [sokoban]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: "#######|#-----#|#@$-$-#|#-#..-#|#-----#|#######"
              algorithms: [bfs, astar]
            schema: {$ref: "#/components/schemas/SokobanCompareRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/SokobanCompareRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SokobanCompareResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/sokoban/batch:
    post:
      operationId: postSokobanBatch
      tags: [sokoban]
      summary: Solve many puzzles
      description: Each entry of `requests` overrides the top-level fields. All entries share one budget.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: "#######|#-----#|#@$-$-#|#-#..-#|#-----#|#######"
              requests:
                - {}
                - costOnly: true
            schema: {$ref: "#/components/schemas/SokobanBatchRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/SokobanBatchRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SokobanBatchResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/sokoban/verify:
    get:
      operationId: getSokobanVerify
      tags: [sokoban]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      parameters:
        - {$ref: "#/components/parameters/SokobanBoard"}
        - {$ref: "#/components/parameters/SokobanLevel"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/SokobanMetric"}
        - {$ref: "#/components/parameters/VerifyMoves"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SokobanVerifyResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postSokobanVerify
      tags: [sokoban]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: "#######|#-----#|#@$-$-#|#-#..-#|#-----#|#######"
              moves: [right]
            schema: {$ref: "#/components/schemas/SokobanVerifyRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/SokobanVerifyRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SokobanVerifyResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/sokoban/hint:
    get:
      operationId: getSokobanHint
      tags: [sokoban]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      parameters:
        - {$ref: "#/components/parameters/SokobanBoard"}
        - {$ref: "#/components/parameters/SokobanLevel"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/SokobanMetric"}
        - {$ref: "#/components/parameters/Moves"}
        - {$ref: "#/components/parameters/KnownSolution"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/MaxMillis"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SokobanHintResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postSokobanHint
      tags: [sokoban]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: "#######|#-----#|#@$-$-#|#-#..-#|#-----#|#######"
            schema: {$ref: "#/components/schemas/SokobanHintRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/SokobanHintRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SokobanHintResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/sokoban/generate:
    get:
      operationId: getSokobanGenerate
      tags: [sokoban]
      summary: Generate new levels
      description: Distinct solvable boards. One seed gives the same boards on every plan and in every release.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 6
            default: 2
          required: false
          description: The number of boxes.
          name: boxes
          in: query
        - {$ref: "#/components/parameters/SokobanMetric"}
        - schema:
            type: integer
            minimum: 5
            maximum: 12
          required: false
          description: The default is `columns`, or 8.
          example: 7
          name: rows
          in: query
        - schema:
            type: integer
            minimum: 5
            maximum: 12
          required: false
          description: The default is `rows`, or 8.
          example: 8
          name: columns
          in: query
        - {$ref: "#/components/parameters/GenerateDistance"}
        - {$ref: "#/components/parameters/Difficulty"}
        - {$ref: "#/components/parameters/Unique"}
        - {$ref: "#/components/parameters/Count"}
        - {$ref: "#/components/parameters/Seed"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SokobanGenerateResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postSokobanGenerate
      tags: [sokoban]
      summary: Generate new levels
      description: Distinct solvable boards. One seed gives the same boards on every plan and in every release.
      requestBody:
        required: true
        content:
          application/json:
            example:
              rows: 7
              columns: 8
              distance: 8
              seed: 2027-01-05
            schema: {$ref: "#/components/schemas/SokobanGenerateRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/SokobanGenerateRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SokobanGenerateResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/sokoban/image.svg:
    get:
      operationId: getSokobanImage
      tags: [sokoban]
      summary: Draw the board
      description: An image for an `<img>`, in light and dark. It holds no script. Labels and names are escaped.
      parameters:
        - {$ref: "#/components/parameters/SokobanBoard"}
        - {$ref: "#/components/parameters/SokobanLevel"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/SokobanMetric"}
        - {$ref: "#/components/parameters/Solution"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/sokoban/tree.svg:
    get:
      operationId: getSokobanTree
      tags: [sokoban]
      summary: Draw the search tree
      description: The first nodes of a named search, with expansion order, g, h, f and the solution path.
      parameters:
        - {$ref: "#/components/parameters/SokobanBoard"}
        - {$ref: "#/components/parameters/SokobanLevel"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/SokobanMetric"}
        - {$ref: "#/components/parameters/TreeAlgorithm"}
        - {$ref: "#/components/parameters/TreeMaxNodes"}
        - {$ref: "#/components/parameters/SokobanHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/maze/solve:
    get:
      operationId: getMazeSolve
      tags: [maze]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      parameters:
        - {$ref: "#/components/parameters/MazeBoard"}
        - {$ref: "#/components/parameters/MazeLevels"}
        - {$ref: "#/components/parameters/MazeStart"}
        - {$ref: "#/components/parameters/MazeGoal"}
        - {$ref: "#/components/parameters/MazeCosts"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/MazeDiagonal"}
        - {$ref: "#/components/parameters/MazeVia"}
        - {$ref: "#/components/parameters/MazeVisit"}
        - {$ref: "#/components/parameters/MazeClosest"}
        - {$ref: "#/components/parameters/Algorithm"}
        - {$ref: "#/components/parameters/MazeHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postMazeSolve
      tags: [maze]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: S0010/11010/00000/01110/0001G
            schema: {$ref: "#/components/schemas/MazeSolveRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/MazeSolveRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/maze/compare:
    get:
      operationId: getMazeCompare
      tags: [maze]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      parameters:
        - {$ref: "#/components/parameters/MazeBoard"}
        - {$ref: "#/components/parameters/MazeLevels"}
        - {$ref: "#/components/parameters/MazeStart"}
        - {$ref: "#/components/parameters/MazeGoal"}
        - {$ref: "#/components/parameters/MazeCosts"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/MazeDiagonal"}
        - {$ref: "#/components/parameters/MazeVia"}
        - {$ref: "#/components/parameters/MazeVisit"}
        - {$ref: "#/components/parameters/MazeClosest"}
        - {$ref: "#/components/parameters/Algorithms"}
        - {$ref: "#/components/parameters/MazeHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeCompareResult"}
            text/csv:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postMazeCompare
      tags: [maze]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: S0010/11010/00000/01110/0001G
              algorithms: [bfs, astar]
            schema: {$ref: "#/components/schemas/MazeCompareRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/MazeCompareRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeCompareResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/maze/batch:
    post:
      operationId: postMazeBatch
      tags: [maze]
      summary: Solve many puzzles
      description: Each entry of `requests` overrides the top-level fields. All entries share one budget.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: S0010/11010/00000/01110/0001G
              requests:
                - {}
                - costOnly: true
            schema: {$ref: "#/components/schemas/MazeBatchRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/MazeBatchRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeBatchResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/maze/verify:
    get:
      operationId: getMazeVerify
      tags: [maze]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      parameters:
        - {$ref: "#/components/parameters/MazeBoard"}
        - {$ref: "#/components/parameters/MazeLevels"}
        - {$ref: "#/components/parameters/MazeStart"}
        - {$ref: "#/components/parameters/MazeGoal"}
        - {$ref: "#/components/parameters/MazeCosts"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/MazeDiagonal"}
        - {$ref: "#/components/parameters/MazeVia"}
        - {$ref: "#/components/parameters/MazeVisit"}
        - {$ref: "#/components/parameters/MazeClosest"}
        - {$ref: "#/components/parameters/VerifyMoves"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeVerifyResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postMazeVerify
      tags: [maze]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: S0010/11010/00000/01110/0001G
              moves: [right]
            schema: {$ref: "#/components/schemas/MazeVerifyRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/MazeVerifyRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeVerifyResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/maze/hint:
    get:
      operationId: getMazeHint
      tags: [maze]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      parameters:
        - {$ref: "#/components/parameters/MazeBoard"}
        - {$ref: "#/components/parameters/MazeLevels"}
        - {$ref: "#/components/parameters/MazeStart"}
        - {$ref: "#/components/parameters/MazeGoal"}
        - {$ref: "#/components/parameters/MazeCosts"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/MazeDiagonal"}
        - {$ref: "#/components/parameters/MazeVia"}
        - {$ref: "#/components/parameters/MazeVisit"}
        - {$ref: "#/components/parameters/MazeClosest"}
        - {$ref: "#/components/parameters/Moves"}
        - {$ref: "#/components/parameters/KnownSolution"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/MaxMillis"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeHintResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postMazeHint
      tags: [maze]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: S0010/11010/00000/01110/0001G
            schema: {$ref: "#/components/schemas/MazeHintRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/MazeHintRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeHintResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/maze/distances:
    get:
      operationId: getMazeDistances
      tags: [maze]
      summary: Get the least cost to everywhere
      description: For movement ranges and flow fields. The size of the map bounds the work, so there is no budget.
      parameters:
        - schema: {type: string}
          required: false
          description: "`0`, `.` or a space is open, and `1` or `#` a wall. `S` and `G` are the start and goals."
          example: S0010/11010/00000
          name: board
          in: query
        - {$ref: "#/components/parameters/MazeLevels"}
        - {$ref: "#/components/parameters/MazeStart"}
        - schema: {type: string}
          required: false
          description: In place of `start`. The nearest counts. As JSON text.
          name: starts
          in: query
        - {$ref: "#/components/parameters/MazeCosts"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/MazeDiagonal"}
        - schema:
            type: number
            minimum: 0
          required: false
          description: Anything that costs more counts as unreached.
          example: 5
          name: maxCost
          in: query
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeDistancesResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postMazeDistances
      tags: [maze]
      summary: Get the least cost to everywhere
      description: For movement ranges and flow fields. The size of the map bounds the work, so there is no budget.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: S0010/11010/00000
              maxCost: 5
            schema: {$ref: "#/components/schemas/MazeDistancesRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/MazeDistancesRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeDistancesResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/maze/generate:
    get:
      operationId: getMazeGenerate
      tags: [maze]
      summary: Generate new levels
      description: Distinct solvable boards. One seed gives the same boards on every plan and in every release.
      parameters:
        - {$ref: "#/components/parameters/MazeDiagonal"}
        - schema:
            type: integer
            minimum: 1
            maximum: 4096
          required: false
          description: The default is `columns`, or 15.
          example: 9
          name: rows
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 4096
          required: false
          description: The default is `rows`, or 15.
          example: 15
          name: columns
          in: query
        - schema:
            type: number
            minimum: 0
            maximum: 1000000000
          required: false
          description: The exact least cost of each board.
          example: 30
          name: distance
          in: query
        - {$ref: "#/components/parameters/Difficulty"}
        - {$ref: "#/components/parameters/Unique"}
        - {$ref: "#/components/parameters/Count"}
        - {$ref: "#/components/parameters/Seed"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeGenerateResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postMazeGenerate
      tags: [maze]
      summary: Generate new levels
      description: Distinct solvable boards. One seed gives the same boards on every plan and in every release.
      requestBody:
        required: true
        content:
          application/json:
            example:
              rows: 9
              columns: 15
              distance: 30
              seed: 2027-01-05
            schema: {$ref: "#/components/schemas/MazeGenerateRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/MazeGenerateRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MazeGenerateResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/maze/image.svg:
    get:
      operationId: getMazeImage
      tags: [maze]
      summary: Draw the board
      description: An image for an `<img>`, in light and dark. It holds no script. Labels and names are escaped.
      parameters:
        - {$ref: "#/components/parameters/MazeBoard"}
        - {$ref: "#/components/parameters/MazeLevels"}
        - {$ref: "#/components/parameters/MazeStart"}
        - {$ref: "#/components/parameters/MazeGoal"}
        - {$ref: "#/components/parameters/MazeCosts"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/MazeDiagonal"}
        - {$ref: "#/components/parameters/MazeVia"}
        - {$ref: "#/components/parameters/MazeVisit"}
        - {$ref: "#/components/parameters/MazeClosest"}
        - {$ref: "#/components/parameters/Solution"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/maze/tree.svg:
    get:
      operationId: getMazeTree
      tags: [maze]
      summary: Draw the search tree
      description: The first nodes of a named search, with expansion order, g, h, f and the solution path.
      parameters:
        - {$ref: "#/components/parameters/MazeBoard"}
        - {$ref: "#/components/parameters/MazeLevels"}
        - {$ref: "#/components/parameters/MazeStart"}
        - {$ref: "#/components/parameters/MazeGoal"}
        - {$ref: "#/components/parameters/MazeCosts"}
        - {$ref: "#/components/parameters/Symbols"}
        - {$ref: "#/components/parameters/MazeDiagonal"}
        - {$ref: "#/components/parameters/MazeVia"}
        - {$ref: "#/components/parameters/MazeVisit"}
        - {$ref: "#/components/parameters/MazeClosest"}
        - {$ref: "#/components/parameters/TreeAlgorithm"}
        - {$ref: "#/components/parameters/TreeMaxNodes"}
        - {$ref: "#/components/parameters/MazeHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/graph/solve:
    get:
      operationId: getGraphSolve
      tags: [graph]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      parameters:
        - {$ref: "#/components/parameters/GraphEdges"}
        - {$ref: "#/components/parameters/GraphStart"}
        - {$ref: "#/components/parameters/GraphGoal"}
        - {$ref: "#/components/parameters/GraphGoals"}
        - {$ref: "#/components/parameters/GraphVisit"}
        - {$ref: "#/components/parameters/GraphDirected"}
        - {$ref: "#/components/parameters/GraphEstimates"}
        - {$ref: "#/components/parameters/Algorithm"}
        - {$ref: "#/components/parameters/GraphHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GraphResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postGraphSolve
      tags: [graph]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      requestBody:
        required: true
        content:
          application/json:
            example:
              edges:
                - [s, a, 1]
                - [s, b, 4]
                - [a, b, 2]
                - [b, g, 1]
                - [a, g, 9]
              start: s
              goal: g
              estimates:
                s: 3
                a: 2
                b: 1
            schema: {$ref: "#/components/schemas/GraphSolveRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/GraphSolveRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GraphResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/graph/compare:
    get:
      operationId: getGraphCompare
      tags: [graph]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      parameters:
        - {$ref: "#/components/parameters/GraphEdges"}
        - {$ref: "#/components/parameters/GraphStart"}
        - {$ref: "#/components/parameters/GraphGoal"}
        - {$ref: "#/components/parameters/GraphGoals"}
        - {$ref: "#/components/parameters/GraphVisit"}
        - {$ref: "#/components/parameters/GraphDirected"}
        - {$ref: "#/components/parameters/GraphEstimates"}
        - {$ref: "#/components/parameters/Algorithms"}
        - {$ref: "#/components/parameters/GraphHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GraphCompareResult"}
            text/csv:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postGraphCompare
      tags: [graph]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      requestBody:
        required: true
        content:
          application/json:
            example:
              edges:
                - [s, a, 1]
                - [s, b, 4]
                - [a, b, 2]
                - [b, g, 1]
                - [a, g, 9]
              start: s
              goal: g
              estimates:
                s: 3
                a: 2
                b: 1
              algorithms: [bfs, astar]
            schema: {$ref: "#/components/schemas/GraphCompareRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/GraphCompareRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GraphCompareResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/graph/batch:
    post:
      operationId: postGraphBatch
      tags: [graph]
      summary: Solve many puzzles
      description: Each entry of `requests` overrides the top-level fields. All entries share one budget.
      requestBody:
        required: true
        content:
          application/json:
            example:
              edges:
                - [s, a, 1]
                - [s, b, 4]
                - [a, b, 2]
                - [b, g, 1]
                - [a, g, 9]
              start: s
              goal: g
              estimates:
                s: 3
                a: 2
                b: 1
              requests:
                - {}
                - costOnly: true
            schema: {$ref: "#/components/schemas/GraphBatchRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/GraphBatchRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GraphBatchResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/graph/verify:
    get:
      operationId: getGraphVerify
      tags: [graph]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      parameters:
        - {$ref: "#/components/parameters/GraphEdges"}
        - {$ref: "#/components/parameters/GraphStart"}
        - {$ref: "#/components/parameters/GraphGoal"}
        - {$ref: "#/components/parameters/GraphGoals"}
        - {$ref: "#/components/parameters/GraphVisit"}
        - {$ref: "#/components/parameters/GraphDirected"}
        - {$ref: "#/components/parameters/GraphEstimates"}
        - schema:
            type: array
            items: {type: string}
          required: true
          description: The moves to replay. Required.
          example: [a]
          explode: false
          name: moves
          in: query
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GraphVerifyResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postGraphVerify
      tags: [graph]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      requestBody:
        required: true
        content:
          application/json:
            example:
              edges:
                - [s, a, 1]
                - [s, b, 4]
                - [a, b, 2]
                - [b, g, 1]
                - [a, g, 9]
              start: s
              goal: g
              estimates:
                s: 3
                a: 2
                b: 1
              moves: [a]
            schema: {$ref: "#/components/schemas/GraphVerifyRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/GraphVerifyRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GraphVerifyResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/graph/hint:
    get:
      operationId: getGraphHint
      tags: [graph]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      parameters:
        - {$ref: "#/components/parameters/GraphEdges"}
        - {$ref: "#/components/parameters/GraphStart"}
        - {$ref: "#/components/parameters/GraphGoal"}
        - {$ref: "#/components/parameters/GraphGoals"}
        - {$ref: "#/components/parameters/GraphVisit"}
        - {$ref: "#/components/parameters/GraphDirected"}
        - {$ref: "#/components/parameters/GraphEstimates"}
        - {$ref: "#/components/parameters/Moves"}
        - {$ref: "#/components/parameters/KnownSolution"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/MaxMillis"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GraphHintResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postGraphHint
      tags: [graph]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      requestBody:
        required: true
        content:
          application/json:
            example:
              edges:
                - [s, a, 1]
                - [s, b, 4]
                - [a, b, 2]
                - [b, g, 1]
                - [a, g, 9]
              start: s
              goal: g
              estimates:
                s: 3
                a: 2
                b: 1
            schema: {$ref: "#/components/schemas/GraphHintRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/GraphHintRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GraphHintResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/graph/distances:
    get:
      operationId: getGraphDistances
      tags: [graph]
      summary: Get the least cost to everywhere
      description: For movement ranges and flow fields. The size of the map bounds the work, so there is no budget.
      parameters:
        - schema: {type: string}
          required: true
          description: "Each is `[from, to]` or `[from, to, cost]`. The cost defaults to 1. Neighbours are tried in this order. Also an adjacency object, or text: CSV, an edge a line, or a Python literal."
          example: '[["s","a",1],["s","b",4],["a","b",2]]'
          name: edges
          in: query
        - schema: {type: string}
          required: false
          description: A node. `1` and `"1"` are the same.
          example: s
          name: start
          in: query
        - schema:
            type: array
            items: {type: string}
          required: false
          description: In place of `start`. The nearest counts.
          explode: false
          name: starts
          in: query
        - {$ref: "#/components/parameters/GraphDirected"}
        - schema:
            type: number
            minimum: 0
          required: false
          description: Anything that costs more counts as unreached.
          name: maxCost
          in: query
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GraphDistancesResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postGraphDistances
      tags: [graph]
      summary: Get the least cost to everywhere
      description: For movement ranges and flow fields. The size of the map bounds the work, so there is no budget.
      requestBody:
        required: true
        content:
          application/json:
            example:
              edges:
                - [s, a, 1]
                - [s, b, 4]
                - [a, b, 2]
              start: s
            schema: {$ref: "#/components/schemas/GraphDistancesRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/GraphDistancesRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GraphDistancesResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/graph/image.svg:
    get:
      operationId: getGraphImage
      tags: [graph]
      summary: Draw the board
      description: An image for an `<img>`, in light and dark. It holds no script. Labels and names are escaped.
      parameters:
        - {$ref: "#/components/parameters/GraphEdges"}
        - {$ref: "#/components/parameters/GraphStart"}
        - {$ref: "#/components/parameters/GraphGoal"}
        - {$ref: "#/components/parameters/GraphGoals"}
        - {$ref: "#/components/parameters/GraphVisit"}
        - {$ref: "#/components/parameters/GraphDirected"}
        - {$ref: "#/components/parameters/GraphEstimates"}
        - {$ref: "#/components/parameters/Solution"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/graph/tree.svg:
    get:
      operationId: getGraphTree
      tags: [graph]
      summary: Draw the search tree
      description: The first nodes of a named search, with expansion order, g, h, f and the solution path.
      parameters:
        - {$ref: "#/components/parameters/GraphEdges"}
        - {$ref: "#/components/parameters/GraphStart"}
        - {$ref: "#/components/parameters/GraphGoal"}
        - {$ref: "#/components/parameters/GraphGoals"}
        - {$ref: "#/components/parameters/GraphVisit"}
        - {$ref: "#/components/parameters/GraphDirected"}
        - {$ref: "#/components/parameters/GraphEstimates"}
        - {$ref: "#/components/parameters/TreeAlgorithm"}
        - {$ref: "#/components/parameters/TreeMaxNodes"}
        - {$ref: "#/components/parameters/GraphHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/meteors/solve:
    get:
      operationId: getMeteorsSolve
      tags: [meteors]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      parameters:
        - {$ref: "#/components/parameters/MeteorsStrikes"}
        - {$ref: "#/components/parameters/Algorithm"}
        - {$ref: "#/components/parameters/MeteorsHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MeteorsResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postMeteorsSolve
      tags: [meteors]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      requestBody:
        required: true
        content:
          application/json:
            example:
              strikes:
                - [0, 0, 3]
                - [1, 1, 2]
                - [3, 0, 5]
            schema: {$ref: "#/components/schemas/MeteorsSolveRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/MeteorsSolveRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MeteorsResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/meteors/compare:
    get:
      operationId: getMeteorsCompare
      tags: [meteors]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      parameters:
        - {$ref: "#/components/parameters/MeteorsStrikes"}
        - {$ref: "#/components/parameters/Algorithms"}
        - {$ref: "#/components/parameters/MeteorsHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MeteorsCompareResult"}
            text/csv:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postMeteorsCompare
      tags: [meteors]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      requestBody:
        required: true
        content:
          application/json:
            example:
              strikes:
                - [0, 0, 3]
                - [1, 1, 2]
                - [3, 0, 5]
              algorithms: [bfs, astar]
            schema: {$ref: "#/components/schemas/MeteorsCompareRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/MeteorsCompareRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MeteorsCompareResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/meteors/batch:
    post:
      operationId: postMeteorsBatch
      tags: [meteors]
      summary: Solve many puzzles
      description: Each entry of `requests` overrides the top-level fields. All entries share one budget.
      requestBody:
        required: true
        content:
          application/json:
            example:
              strikes:
                - [0, 0, 3]
                - [1, 1, 2]
                - [3, 0, 5]
              requests:
                - {}
                - costOnly: true
            schema: {$ref: "#/components/schemas/MeteorsBatchRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/MeteorsBatchRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MeteorsBatchResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/meteors/verify:
    get:
      operationId: getMeteorsVerify
      tags: [meteors]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      parameters:
        - {$ref: "#/components/parameters/MeteorsStrikes"}
        - schema:
            type: array
            items: {type: string}
          required: true
          description: The moves to replay. Required.
          example: [x+]
          explode: false
          name: moves
          in: query
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MeteorsVerifyResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postMeteorsVerify
      tags: [meteors]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      requestBody:
        required: true
        content:
          application/json:
            example:
              strikes:
                - [0, 0, 3]
                - [1, 1, 2]
                - [3, 0, 5]
              moves: [x+]
            schema: {$ref: "#/components/schemas/MeteorsVerifyRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/MeteorsVerifyRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MeteorsVerifyResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/meteors/hint:
    get:
      operationId: getMeteorsHint
      tags: [meteors]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      parameters:
        - {$ref: "#/components/parameters/MeteorsStrikes"}
        - {$ref: "#/components/parameters/Moves"}
        - {$ref: "#/components/parameters/KnownSolution"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/MaxMillis"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MeteorsHintResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postMeteorsHint
      tags: [meteors]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      requestBody:
        required: true
        content:
          application/json:
            example:
              strikes:
                - [0, 0, 3]
                - [1, 1, 2]
                - [3, 0, 5]
            schema: {$ref: "#/components/schemas/MeteorsHintRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/MeteorsHintRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MeteorsHintResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/meteors/tree.svg:
    get:
      operationId: getMeteorsTree
      tags: [meteors]
      summary: Draw the search tree
      description: The first nodes of a named search, with expansion order, g, h, f and the solution path.
      parameters:
        - {$ref: "#/components/parameters/MeteorsStrikes"}
        - {$ref: "#/components/parameters/TreeAlgorithm"}
        - {$ref: "#/components/parameters/TreeMaxNodes"}
        - {$ref: "#/components/parameters/MeteorsHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/jugs/solve:
    get:
      operationId: getJugsSolve
      tags: [jugs]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      parameters:
        - {$ref: "#/components/parameters/JugsCapacities"}
        - {$ref: "#/components/parameters/JugsInitial"}
        - {$ref: "#/components/parameters/JugsTarget"}
        - {$ref: "#/components/parameters/JugsPourOnly"}
        - {$ref: "#/components/parameters/Algorithm"}
        - {$ref: "#/components/parameters/JugsHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/JugsResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postJugsSolve
      tags: [jugs]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      requestBody:
        required: true
        content:
          application/json:
            example:
              capacities: [4, 9]
              target: 6
            schema: {$ref: "#/components/schemas/JugsSolveRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/JugsSolveRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/JugsResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/jugs/compare:
    get:
      operationId: getJugsCompare
      tags: [jugs]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      parameters:
        - {$ref: "#/components/parameters/JugsCapacities"}
        - {$ref: "#/components/parameters/JugsInitial"}
        - {$ref: "#/components/parameters/JugsTarget"}
        - {$ref: "#/components/parameters/JugsPourOnly"}
        - {$ref: "#/components/parameters/Algorithms"}
        - {$ref: "#/components/parameters/JugsHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/JugsCompareResult"}
            text/csv:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postJugsCompare
      tags: [jugs]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      requestBody:
        required: true
        content:
          application/json:
            example:
              capacities: [4, 9]
              target: 6
              algorithms: [bfs, astar]
            schema: {$ref: "#/components/schemas/JugsCompareRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/JugsCompareRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/JugsCompareResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/jugs/batch:
    post:
      operationId: postJugsBatch
      tags: [jugs]
      summary: Solve many puzzles
      description: Each entry of `requests` overrides the top-level fields. All entries share one budget.
      requestBody:
        required: true
        content:
          application/json:
            example:
              capacities: [4, 9]
              target: 6
              requests:
                - {}
                - costOnly: true
            schema: {$ref: "#/components/schemas/JugsBatchRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/JugsBatchRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/JugsBatchResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/jugs/verify:
    get:
      operationId: getJugsVerify
      tags: [jugs]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      parameters:
        - {$ref: "#/components/parameters/JugsCapacities"}
        - {$ref: "#/components/parameters/JugsInitial"}
        - {$ref: "#/components/parameters/JugsTarget"}
        - {$ref: "#/components/parameters/JugsPourOnly"}
        - schema:
            type: array
            items: {type: string}
          required: true
          description: The moves to replay. Required.
          example: [FILL(2)]
          explode: false
          name: moves
          in: query
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/JugsVerifyResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postJugsVerify
      tags: [jugs]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      requestBody:
        required: true
        content:
          application/json:
            example:
              capacities: [4, 9]
              target: 6
              moves: [FILL(2)]
            schema: {$ref: "#/components/schemas/JugsVerifyRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/JugsVerifyRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/JugsVerifyResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/jugs/hint:
    get:
      operationId: getJugsHint
      tags: [jugs]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      parameters:
        - {$ref: "#/components/parameters/JugsCapacities"}
        - {$ref: "#/components/parameters/JugsInitial"}
        - {$ref: "#/components/parameters/JugsTarget"}
        - {$ref: "#/components/parameters/JugsPourOnly"}
        - {$ref: "#/components/parameters/Moves"}
        - {$ref: "#/components/parameters/KnownSolution"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/MaxMillis"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/JugsHintResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postJugsHint
      tags: [jugs]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      requestBody:
        required: true
        content:
          application/json:
            example:
              capacities: [4, 9]
              target: 6
            schema: {$ref: "#/components/schemas/JugsHintRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/JugsHintRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/JugsHintResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/jugs/tree.svg:
    get:
      operationId: getJugsTree
      tags: [jugs]
      summary: Draw the search tree
      description: The first nodes of a named search, with expansion order, g, h, f and the solution path.
      parameters:
        - {$ref: "#/components/parameters/JugsCapacities"}
        - {$ref: "#/components/parameters/JugsInitial"}
        - {$ref: "#/components/parameters/JugsTarget"}
        - {$ref: "#/components/parameters/JugsPourOnly"}
        - {$ref: "#/components/parameters/TreeAlgorithm"}
        - {$ref: "#/components/parameters/TreeMaxNodes"}
        - {$ref: "#/components/parameters/JugsHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/ladder/solve:
    get:
      operationId: getLadderSolve
      tags: [ladder]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      parameters:
        - {$ref: "#/components/parameters/LadderFrom"}
        - {$ref: "#/components/parameters/LadderTo"}
        - {$ref: "#/components/parameters/LadderWords"}
        - {$ref: "#/components/parameters/Algorithm"}
        - {$ref: "#/components/parameters/LadderHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LadderResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postLadderSolve
      tags: [ladder]
      summary: Solve one puzzle
      description: Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.
      requestBody:
        required: true
        content:
          application/json:
            example:
              from: "1009"
              to: "9973"
            schema: {$ref: "#/components/schemas/LadderSolveRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/LadderSolveRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LadderResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/ladder/compare:
    get:
      operationId: getLadderCompare
      tags: [ladder]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      parameters:
        - {$ref: "#/components/parameters/LadderFrom"}
        - {$ref: "#/components/parameters/LadderTo"}
        - {$ref: "#/components/parameters/LadderWords"}
        - {$ref: "#/components/parameters/Algorithms"}
        - {$ref: "#/components/parameters/LadderHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/RequireOptimal"}
        - {$ref: "#/components/parameters/Include"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LadderCompareResult"}
            text/csv:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postLadderCompare
      tags: [ladder]
      summary: Run several searches on one puzzle
      description: Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.
      requestBody:
        required: true
        content:
          application/json:
            example:
              from: "1009"
              to: "9973"
              algorithms: [bfs, astar]
            schema: {$ref: "#/components/schemas/LadderCompareRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/LadderCompareRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LadderCompareResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/ladder/batch:
    post:
      operationId: postLadderBatch
      tags: [ladder]
      summary: Solve many puzzles
      description: Each entry of `requests` overrides the top-level fields. All entries share one budget.
      requestBody:
        required: true
        content:
          application/json:
            example:
              from: "1009"
              to: "9973"
              requests:
                - {}
                - costOnly: true
            schema: {$ref: "#/components/schemas/LadderBatchRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/LadderBatchRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LadderBatchResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/ladder/verify:
    get:
      operationId: getLadderVerify
      tags: [ladder]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      parameters:
        - {$ref: "#/components/parameters/LadderFrom"}
        - {$ref: "#/components/parameters/LadderTo"}
        - {$ref: "#/components/parameters/LadderWords"}
        - schema:
            type: array
            items: {type: string}
          required: true
          description: The moves to replay. Required.
          example: ["1019"]
          explode: false
          name: moves
          in: query
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LadderVerifyResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postLadderVerify
      tags: [ladder]
      summary: Check a player's moves
      description: Replays the moves under the rules. It runs no search.
      requestBody:
        required: true
        content:
          application/json:
            example:
              from: "1009"
              to: "9973"
              moves: ["1019"]
            schema: {$ref: "#/components/schemas/LadderVerifyRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/LadderVerifyRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LadderVerifyResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/ladder/hint:
    get:
      operationId: getLadderHint
      tags: [ladder]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      parameters:
        - {$ref: "#/components/parameters/LadderFrom"}
        - {$ref: "#/components/parameters/LadderTo"}
        - {$ref: "#/components/parameters/LadderWords"}
        - {$ref: "#/components/parameters/Moves"}
        - {$ref: "#/components/parameters/KnownSolution"}
        - {$ref: "#/components/parameters/MaxNodes"}
        - {$ref: "#/components/parameters/MaxMillis"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LadderHintResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postLadderHint
      tags: [ladder]
      summary: Get the best next move
      description: Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.
      requestBody:
        required: true
        content:
          application/json:
            example:
              from: "1009"
              to: "9973"
            schema: {$ref: "#/components/schemas/LadderHintRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/LadderHintRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LadderHintResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/ladder/tree.svg:
    get:
      operationId: getLadderTree
      tags: [ladder]
      summary: Draw the search tree
      description: The first nodes of a named search, with expansion order, g, h, f and the solution path.
      parameters:
        - {$ref: "#/components/parameters/LadderFrom"}
        - {$ref: "#/components/parameters/LadderTo"}
        - {$ref: "#/components/parameters/LadderWords"}
        - {$ref: "#/components/parameters/TreeAlgorithm"}
        - {$ref: "#/components/parameters/TreeMaxNodes"}
        - {$ref: "#/components/parameters/LadderHeuristic"}
        - {$ref: "#/components/parameters/Weight"}
        - {$ref: "#/components/parameters/DepthLimit"}
      responses:
        "200":
          description: The result.
          content:
            image/svg+xml:
              schema: {type: string}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
  /v1/regions/solve:
    get:
      operationId: getRegionsSolve
      tags: [regions]
      summary: Measure one board
      description: The work is proportional to the cells, so there is no budget and no choice of algorithm.
      parameters:
        - schema: {type: string}
          required: true
          description: Any symbols. Those that are not `filled` are background.
          example: 1100/0001/0110
          name: board
          in: query
        - schema:
            type: integer
            default: 4
          required: false
          description: 4 joins cells by their sides, and 8 by their corners too.
          name: connectivity
          in: query
        - schema:
            type: string
            minLength: 1
            maxLength: 40
          required: false
          description: The symbol that counts. The default is `1` or `#`.
          name: filled
          in: query
        - {$ref: "#/components/parameters/Symbols"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RegionsSolveResult"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
    post:
      operationId: postRegionsSolve
      tags: [regions]
      summary: Measure one board
      description: The work is proportional to the cells, so there is no budget and no choice of algorithm.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: 1100/0001/0110
            schema: {$ref: "#/components/schemas/RegionsSolveRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/RegionsSolveRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RegionsSolveResult"}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/regions/batch:
    post:
      operationId: postRegionsBatch
      tags: [regions]
      summary: Solve many puzzles
      description: Each entry of `requests` overrides the top-level fields. All entries share one budget.
      requestBody:
        required: true
        content:
          application/json:
            example:
              board: 1100/0001/0110
              requests:
                - {}
                - costOnly: true
            schema: {$ref: "#/components/schemas/RegionsBatchRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/RegionsBatchRequest"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RegionsBatchResult"}
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/judge/1077:
    post:
      operationId: judge1077
      tags: [judge]
      summary: Eight
      description: "POJ problem 1077: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it."
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              1 2 3 x 4 6 7 5 8
            schema: {type: string}
      responses:
        "200":
          description: The result.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/judge/1111:
    post:
      operationId: judge1111
      tags: [judge]
      summary: Image Perimeters
      description: "POJ problem 1111: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it."
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              2 4 1 1
              X..X
              .X..
              0 0 0 0
            schema: {type: string}
      responses:
        "200":
          description: The result.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/judge/1562:
    post:
      operationId: judge1562
      tags: [judge]
      summary: Oil Deposits
      description: "POJ problem 1562: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it."
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              2 4
              @**@
              *@**
              0 0
            schema: {type: string}
      responses:
        "200":
          description: The result.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/judge/2251:
    post:
      operationId: judge2251
      tags: [judge]
      summary: Dungeon Master
      description: "POJ problem 2251: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it."
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              2 1 3
              S.#

              #.E

              0 0 0
            schema: {type: string}
      responses:
        "200":
          description: The result.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/judge/2312:
    post:
      operationId: judge2312
      tags: [judge]
      summary: Battle City
      description: "POJ problem 2312: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it."
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              2 3
              YBT
              ERE
              0 0
            schema: {type: string}
      responses:
        "200":
          description: The result.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/judge/2386:
    post:
      operationId: judge2386
      tags: [judge]
      summary: Lake Counting
      description: "POJ problem 2386: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it."
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              2 4
              W..W
              .W..
            schema: {type: string}
      responses:
        "200":
          description: The result.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/judge/3009:
    post:
      operationId: judge3009
      tags: [judge]
      summary: Curling 2.0
      description: "POJ problem 3009: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it."
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              5 1
              3 1 2 0 1
              0 0
            schema: {type: string}
      responses:
        "200":
          description: The result.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/judge/3126:
    post:
      operationId: judge3126
      tags: [judge]
      summary: Prime Path
      description: "POJ problem 3126: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it."
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              2
              1009 9973
              1013 1013
            schema: {type: string}
      responses:
        "200":
          description: The result.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/judge/3170:
    post:
      operationId: judge3170
      tags: [judge]
      summary: Knights of Ni
      description: "POJ problem 3170: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it."
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              7 1
              4 0 0 0 2 3 4
            schema: {type: string}
      responses:
        "200":
          description: The result.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/judge/3414:
    post:
      operationId: judge3414
      tags: [judge]
      summary: Pots
      description: "POJ problem 3414: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it."
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              4 9 6
            schema: {type: string}
      responses:
        "200":
          description: The result.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/judge/3620:
    post:
      operationId: judge3620
      tags: [judge]
      summary: Avoid The Lakes
      description: "POJ problem 3620: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it."
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              2 3 3
              1 1
              1 2
              2 3
            schema: {type: string}
      responses:
        "200":
          description: The result.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/judge/3669:
    post:
      operationId: judge3669
      tags: [judge]
      summary: Meteor Shower
      description: "POJ problem 3669: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it."
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              2
              0 0 3
              1 1 2
            schema: {type: string}
      responses:
        "200":
          description: The result.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/NotJson"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/jobs:
    post:
      operationId: submitJob
      tags: [jobs]
      summary: Start a job
      description: The same body gives the same job, and restarts it if it failed or was cancelled.
      security:
        - JobsToken: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              kind: tiles
              verb: generate
              fields:
                rows: 4
                distance: 20
                count: 10
                seed: 1
            schema: {$ref: "#/components/schemas/JobRequest"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/JobRequest"}
      responses:
        "202":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Job"}
        "400": {$ref: "#/components/responses/NotJson"}
        "401": {$ref: "#/components/responses/WrongToken"}
        "408": {$ref: "#/components/responses/UploadStalled"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/WrongInput"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "501": {$ref: "#/components/responses/NoJobs"}
        "503": {$ref: "#/components/responses/Busy"}
  /v1/jobs/{id}:
    get:
      operationId: getJob
      tags: [jobs]
      summary: Get the progress of a job
      description: "`completedCount` grows after each step of a shard."
      security:
        - JobsToken: []
      parameters:
        - {$ref: "#/components/parameters/JobId"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Job"}
        "401": {$ref: "#/components/responses/WrongToken"}
        "404": {$ref: "#/components/responses/NoSuchJob"}
        "405": {$ref: "#/components/responses/WrongMethod"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "501": {$ref: "#/components/responses/NoJobs"}
    delete:
      operationId: cancelJob
      tags: [jobs]
      summary: Cancel a job
      description: Stops all its shards. A job that has finished keeps its status.
      security:
        - JobsToken: []
      parameters:
        - {$ref: "#/components/parameters/JobId"}
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Job"}
        "401": {$ref: "#/components/responses/WrongToken"}
        "404": {$ref: "#/components/responses/NoSuchJob"}
        "405": {$ref: "#/components/responses/WrongMethod"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "501": {$ref: "#/components/responses/NoJobs"}
  /v1/jobs/{id}/results:
    get:
      operationId: getJobResults
      tags: [jobs]
      summary: Download the results of a complete job
      description: One line for each entry or level, in order.
      security:
        - JobsToken: []
      parameters:
        - {$ref: "#/components/parameters/JobId"}
      responses:
        "200":
          description: The result.
          content:
            application/x-ndjson:
              schema: {type: string}
            text/csv:
              schema: {type: string}
        "401": {$ref: "#/components/responses/WrongToken"}
        "404": {$ref: "#/components/responses/NoSuchJob"}
        "405": {$ref: "#/components/responses/WrongMethod"}
        "406": {$ref: "#/components/responses/TooLongForCsv"}
        "409": {$ref: "#/components/responses/NotComplete"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "501": {$ref: "#/components/responses/NoJobs"}
  /v1:
    get:
      operationId: getOverview
      tags: [service]
      summary: The kinds, the algorithms and this deployment's limits
      description: The kinds, the algorithms and this deployment's limits. It takes no fields and is never rate limited.
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                type: object
                properties:
                  version:
                    type: string
                    description: A hash of the solver's source.
                  kinds:
                    type: array
                    items:
                      type: object
                      properties:
                        name: {type: string}
                        summary: {type: string}
                        verbs:
                          type: array
                          items: {type: string}
                        algorithms:
                          type: array
                          items: {type: string}
                        heuristics:
                          type: array
                          items: {type: string}
                        example:
                          type: object
                          additionalProperties:
                            {}
                        maxNodes:
                          type: object
                          additionalProperties:
                            type: object
                            properties:
                              default: {type: integer}
                              ceiling: {type: integer}
                            required: [default, ceiling]
                            additionalProperties: false
                          description: By algorithm, for the example. The more expensive a node, the lower the limits.
                      required: [name, summary, verbs, algorithms, heuristics, example, maxNodes]
                      additionalProperties: false
                  algorithms:
                    type: array
                    items:
                      type: object
                      properties:
                        name: {type: string}
                        title: {type: string}
                        complete: {type: string}
                        optimal: {type: string}
                        time: {type: string}
                        space: {type: string}
                        options:
                          type: array
                          items: {type: string}
                      required: [name, title, complete, optimal, time, space, options]
                      additionalProperties: false
                  notation: {type: string}
                  judge:
                    type: array
                    items:
                      type: object
                      properties:
                        id: {type: string}
                        title: {type: string}
                        example: {type: string}
                      required: [id, title, example]
                      additionalProperties: false
                  plan:
                    type: string
                    enum: [free, paid]
                  limits:
                    type: object
                    additionalProperties: {type: integer}
                required: [version, kinds, algorithms, notation, judge, plan, limits]
                additionalProperties: false
        "405": {$ref: "#/components/responses/WrongMethod"}
  /healthz:
    get:
      operationId: getHealth
      tags: [service]
      summary: Whether the service is up
      description: Whether the service is up. It takes no fields and is never rate limited.
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    enum: [ok]
                required: [status]
                additionalProperties: false
        "405": {$ref: "#/components/responses/WrongMethod"}
  /openapi.json:
    get:
      operationId: getSpecJson
      tags: [service]
      summary: This document as JSON
      description: This document as JSON. It takes no fields and is never rate limited.
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                type: object
                additionalProperties:
                  {}
        "405": {$ref: "#/components/responses/WrongMethod"}
  /openapi.yaml:
    get:
      operationId: getSpecYaml
      tags: [service]
      summary: This document as YAML
      description: This document as YAML. It takes no fields and is never rate limited.
      responses:
        "200":
          description: The result.
          content:
            application/yaml:
              schema: {type: string}
        "405": {$ref: "#/components/responses/WrongMethod"}
webhooks:
  {}
