import { type CurlingBoard, ICE, ROUGH } from './read.ts';

/**
 * Where a throw ends among blocks that stay, in constant time. A run is a maximal line of ice cells.
 * Its first cell links to its last, and every other cell links to the first.
 */
export class SlideTable {
  readonly hasRoughFloor: boolean;
  private readonly verticalLinks: Int32Array;
  private readonly horizontalLinks: Int32Array;

  constructor({ cells, columns }: CurlingBoard) {
    this.hasRoughFloor = cells.includes(ROUGH);
    this.verticalLinks = new Int32Array(cells.length);
    this.horizontalLinks = new Int32Array(cells.length);
    function extendRun(links: Int32Array, cell: number, previous: number): void {
      const first = previous < 0 || cells[previous] !== ICE ? cell : Math.min(previous, links[previous]);
      links[cell] = first;
      links[first] = cell;
    }
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== ICE) continue;
      extendRun(this.verticalLinks, cell, cell - columns);
      extendRun(this.horizontalLinks, cell, cell % columns === 0 ? -1 : cell - 1);
    }
  }

  /** The last ice cell from the ice cell `cell` in that direction. */
  getRunEnd(cell: number, direction: number): number {
    const links = direction < 2 ? this.verticalLinks : this.horizontalLinks;
    const first = Math.min(cell, links[cell]);
    return direction & 1 ? links[first] : first;
  }
}
