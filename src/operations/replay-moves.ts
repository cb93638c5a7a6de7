import { z } from 'zod';
import { type Fields, largeField } from '../input/fields.ts';
import { InputError } from '../input/input-error.ts';
import { parseLiteralText } from '../input/literal-text.ts';
import { iterateItems, readList, toNumber } from '../input/values.ts';
import { Game } from '../model/game.ts';
import type { SearchKind } from '../model/kind.ts';
import type { Limits } from '../model/limits.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { formatValue } from '../util/text.ts';

/** A piece's number or label. */
export const pieceSchema = z.union([z.number(), z.string()]);

/** `moves`, and its alternative by piece if the kind has one. With an alternative, neither is required by itself. */
export function createMoveFields({ pieceFields }: SearchKind, description: string, isRequired: boolean): Fields {
  const moves = largeField(z.array(z.string()).describe(description));
  if (!pieceFields) return { moves: isRequired ? moves : moves.optional() };
  const pieces = largeField(z.array(pieceSchema).describe(`In place of \`moves\`: the ${pieceFields.many} pushed.`));
  return { moves: moves.optional(), [pieceFields.many]: pieces.optional() };
}

export interface Replay {
  puzzle: Puzzle;
  game: Game;
  /** The field that held the moves, if any did. */
  field: string | undefined;
  /** Why the move after the game's last is illegal, if it is. */
  reason?: string;
}

/** Text that opens with a bracket and a quote is a literal. Other brackets may belong to a node name. */
function readMoveList(input: unknown, path: string, maxMoves: number): unknown[] {
  const isLiteral = typeof input === 'string' && /^\s*[[(]\s*['"]/.test(input);
  return readList(isLiteral ? parseLiteralText(input, path, 1) : input, path, maxMoves);
}

/** Plays the moves in `input`, the value of `field`, up to the first illegal one. Returns why that one is illegal. */
export function playMoveList(
  kind: SearchKind,
  game: Game,
  input: unknown,
  field: string,
  limits: Limits,
): string | undefined {
  const { rules } = game;
  const isByPiece = field === kind.pieceFields?.many;
  for (const [index, entry] of readMoveList(input, field, Math.floor(limits.jsonBytes / 4)).entries()) {
    if (typeof entry !== 'string' && typeof entry !== 'number')
      throw new InputError(`${field}[${index}]`, `${field}[${index}] must be a move, not ${formatValue(entry)}`);
    const text = `${entry}`;
    // Spaces separate moves too, except inside `POUR(1, 2)`.
    const isOneMove = kind.hasNamedMoves || !/\s/.test(text) || (isByPiece && rules.isPieceName?.(text));
    const moves = isOneMove ? [text] : iterateItems(text, /\([^()]{0,20}\)|(\s+)/g);
    for (const item of moves)
      for (const move of rules.splitMove?.(item) ?? [item]) {
        const ambiguity = isByPiece && rules.explainAmbiguousPiece?.(game.state, toNumber(move));
        if (ambiguity) {
          const path = `${field}[${game.actions.length}]`;
          throw new InputError(path, `${path} is ambiguous: ${ambiguity}; send moves in place of ${field}`);
        }
        const reason = isByPiece ? game.playPiece(toNumber(move)) : game.play(move);
        if (reason) return reason;
      }
  }
  return undefined;
}

/** Reads the puzzle of a request, and plays its moves up to the first illegal one. */
export function replayMoves(kind: SearchKind, values: Record<string, unknown>, limits: Limits): Replay {
  const puzzle = kind.read(values, limits);
  const fields = ['moves', kind.pieceFields?.many].filter((name) => name !== undefined && values[name] !== undefined);
  if (fields.length > 1) throw new InputError('moves', `give ${fields.join(' or ')}, not both`);
  const [field] = fields;
  const game = new Game(puzzle);
  return { puzzle, game, field, reason: field && playMoveList(kind, game, values[field], field, limits) };
}
