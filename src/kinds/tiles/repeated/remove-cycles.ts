import type { Actions } from '../../../search/outcome.ts';
import type { TileBoard } from '../read.ts';

function hashTile(tile: number, cell: number): number {
  const mixed = Math.imul((tile << 10) | cell, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 11;
}

/** Applies `actions`, and calls `visit` with each one's index and the new position's hash. Returns whether they solve. */
function replayWithHashes(board: TileBoard, actions: Actions, visit?: (index: number, hash: number) => void): boolean {
  const tiles = board.tiles.slice();
  const steps = [-board.columns, board.columns, -1, 1];
  let blank = tiles.indexOf(0);
  // Two 21-bit hashes and the blank's exact cell, so that moves stay legal even after a collision.
  let [low, high] = [0, 0];
  for (let index = 0; index < actions.length; index++) {
    const from = blank + steps[actions[index]];
    const tile = tiles[from];
    low ^= hashTile(tile, from) ^ hashTile(tile, blank);
    high ^= hashTile(~tile, from) ^ hashTile(~tile, blank);
    tiles[blank] = tile;
    tiles[from] = 0;
    blank = from;
    visit?.(index, (high * 2 ** 21 + low) * 2 ** 10 + blank);
  }
  return tiles.every((tile, cell) => tile === board.goal[cell]);
}

/** Removes the parts of a solution that only exchange equal tiles, which an engine for distinct tiles cannot detect. */
export function removeCycles(board: TileBoard, actions: Actions): Actions {
  const hashes = new Float64Array(actions.length);
  const lastIndexByHash = new Map<number, number>();
  replayWithHashes(board, actions, (index, hash) => {
    hashes[index] = hash;
    lastIndexByHash.set(hash, index);
  });
  const shortened: number[] = [];
  for (let index = 0; index < actions.length; index = (lastIndexByHash.get(hashes[index]) as number) + 1)
    shortened.push(actions[index]);
  // The check fails only after a hash collision.
  return replayWithHashes(board, shortened) ? shortened : actions;
}
