import type { Arena } from '../../../search/arena.ts';
import { getMaskTables } from '../../../tables/indexing.ts';

/**
 * Data for path reconstruction: for each node of each layer, a 4-bit mask of the directions of its kept children.
 * Children stay in their parents' order, so counting set bits finds a node's parent.
 */
export class BeamHistory {
  /** The layer being filled has a byte for each node. Earlier ones are packed to two nodes a byte. */
  private readonly bytes: Uint8Array;
  private readonly layerOffsets: number[] = [];
  private currentLayer: Uint8Array = new Uint8Array(0);
  private end = 0;

  constructor(arena: Arena) {
    this.bytes = arena.allocate(Uint8Array, arena.freeBytes);
  }

  hasCapacity(nodeCount: number): boolean {
    return this.end + this.currentLayer.length + nodeCount + 2 < this.bytes.length;
  }

  /** Returns the new layer's bytes, for the beam to fill. */
  addLayer(nodeCount: number): Uint8Array {
    this.packLayer();
    this.layerOffsets.push(this.end);
    this.currentLayer = this.bytes.subarray(this.end, this.end + nodeCount + (nodeCount & 1)).fill(0);
    return this.currentLayer;
  }

  /** The moves to a node. `nodes` receives its ancestor in each earlier layer. */
  reconstructMoves(layer: number, node: number, nodes: number[] = []): number[] {
    this.packLayer();
    const { popcounts } = getMaskTables();
    const moves: number[] = [];
    for (let parentLayer = layer - 1, index = node; parentLayer >= 0; parentLayer--) {
      // The node corresponds to the set bit of rank `index` in the parent layer.
      let offset = this.layerOffsets[parentLayer];
      for (; popcounts[this.bytes[offset]] <= index; offset++) index -= popcounts[this.bytes[offset]];
      let byte = this.bytes[offset];
      for (; index > 0; index--) byte &= byte - 1;
      const bit = 31 - Math.clz32(byte & -byte);
      moves.push(bit & 3);
      index = 2 * (offset - this.layerOffsets[parentLayer]) + (bit >> 2);
      nodes[parentLayer] = index;
    }
    return moves.reverse();
  }

  private packLayer(): void {
    const { currentLayer } = this;
    for (let i = 0; i < currentLayer.length; i += 2)
      currentLayer[i >> 1] = currentLayer[i] | (currentLayer[i + 1] << 4);
    this.end += currentLayer.length >> 1;
    this.currentLayer = currentLayer.subarray(0, 0);
  }
}
