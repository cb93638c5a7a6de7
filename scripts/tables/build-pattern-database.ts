import { setTimeout } from 'node:timers/promises';
import type { Shape } from '../../src/grid/geometry.ts';
import { listSymmetries, type Symmetry } from '../../src/grid/symmetry.ts';
import {
  getConfigKey,
  type PatternConfig,
  type PatternDatabase,
  type PatternTable,
  type PatternView,
} from '../../src/tables/format.ts';
import { getMaskTables } from '../../src/tables/indexing.ts';
import { range } from '../../src/util/arrays.ts';
import { appendAutomaton } from './automaton.ts';
import { findCohorts } from './cohorts.ts';
import { buildRankTransitions, buildTable } from './distances.ts';
import { PARTITION_LAYOUTS, type PartitionLayout } from './partition-layouts.ts';

export interface Progress {
  start(total: number, done: number): void;
  increment(entries: number): void;
}

/** Maximum length of a pruned duplicate path. Small boards are solved quickly with a lower limit. */
const getMaxDuplicateLength = ({ rows, columns }: Shape): number => (rows * columns > 12 ? 14 : 10);

const computeFactorial = (n: number): number => (n ? n * computeFactorial(n - 1) : 1);

function getOrCompute<T>(cache: Map<string, T>, key: string, compute: () => T): T {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as T;
}

/** Converts the layouts to configurations and builds their tables. Symmetric patterns share one table. */
export async function buildPatternDatabase(progress: Progress): Promise<PatternDatabase> {
  const automaton: number[] = [];
  const automata = new Map<string, number[]>();
  let cohortIds: number[] = [];
  const cohortSets = new Map<string, ReturnType<typeof findCohorts> & { offset: number }>();
  const tables = new Map<string, PatternTable>();
  const jobs: (() => Uint8Array)[] = [];
  const rankTransitions = buildRankTransitions();
  const { maskRanks } = getMaskTables();
  let bitCount = 0;

  function createView(shape: Shape, tiles: number[], blank: number): PatternView {
    const candidates = listSymmetries(shape)
      .filter(({ rows, columns }) => rows >= columns)
      .map((symmetry) => ({
        symmetry,
        mask: tiles.reduce((mask, tile) => mask | (1 << symmetry.mapToImage(tile)), 0),
      }));
    const { rows, columns } = candidates[0].symmetry;
    const cohorts = getOrCompute(cohortSets, `${rows}x${columns}/${tiles.length}`, () => {
      const cohortSet = { ...findCohorts({ rows, columns }, tiles.length), offset: cohortIds.length };
      cohortIds = cohortIds.concat(cohortSet.ids);
      return cohortSet;
    });
    const [{ symmetry, goalCohort }] = candidates
      .map(({ symmetry, mask }) => ({
        symmetry,
        goalCohort: cohorts.ids[maskRanks[mask] * 16 + symmetry.mapToImage(blank)],
      }))
      .sort((a, b) => a.goalCohort - b.goalCohort);
    const table = getOrCompute(tables, `${cohorts.offset}/${goalCohort}`, () => {
      const permutationCount = computeFactorial(tiles.length);
      const firstBit = bitCount;
      bitCount += Math.ceil((cohorts.slides.length * permutationCount) / 8) * 8;
      jobs.push(() =>
        buildTable(cohorts, permutationCount, goalCohort, rankTransitions, (entries) => progress.increment(entries)),
      );
      return { firstBit, cohortCount: cohorts.slides.length, cohortOffset: cohorts.offset };
    });
    return { ...table, tiles, cellMap: range(rows * columns).map(symmetry.mapToImage) };
  }

  function createConfig(layout: PartitionLayout, symmetry: Symmetry, blank: number): PatternConfig {
    const views: PatternView[] = [];
    const viewIds = new Map<string, number>();
    const partitions = layout.partitions.map((text) => {
      const findCells = (symbol: string): number[] =>
        range(text.length).filter((cell) => text[symmetry.mapToSource(cell)] === symbol);
      const patterns = [findCells('A'), findCells('B')].filter((tiles) => tiles.length);
      return {
        views: patterns.map((tiles) =>
          getOrCompute(viewIds, `${tiles}`, () => views.push(createView(symmetry, tiles, blank)) - 1),
        ),
        singletons: findCells('-'),
      };
    });
    const shapeName = `${symmetry.rows}x${symmetry.columns}`;
    const firstSteps = getOrCompute(automata, shapeName, () =>
      appendAutomaton(automaton, symmetry, getMaxDuplicateLength(symmetry)),
    );
    return { views, partitions, firstSteps };
  }

  const configs: PatternDatabase['configs'] = {};
  for (const layout of PARTITION_LAYOUTS)
    for (const symmetry of listSymmetries(layout)) {
      const blank = symmetry.mapToImage(layout.partitions[0].indexOf('.'));
      configs[getConfigKey(symmetry, blank)] ??= createConfig(layout, symmetry, blank);
    }
  progress.start(bitCount, 0);
  const tableBits: Uint8Array[] = [];
  // Yielding between tables lets the progress bar's timer run.
  for (const job of jobs) tableBits.push(await setTimeout(1, job()));
  const bits = Buffer.concat(tableBits);
  return {
    configs,
    automaton: Int32Array.from(automaton),
    rankTransitions,
    cohorts: Uint16Array.from(cohortIds),
    bits,
  };
}
