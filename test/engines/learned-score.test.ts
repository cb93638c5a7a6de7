import { expect, test } from 'vitest';
import { Learner } from '../../scripts/training/learner.ts';
import { generateBoard, playGame } from '../../scripts/training/self-play.ts';
import { sumManhattanDistances } from '../../src/kinds/tiles/placement.ts';
import { runBeamSearch } from '../../src/kinds/tiles/suboptimal/beam.ts';
import { getTrainedModel, Model } from '../../src/kinds/tiles/suboptimal/model.ts';
import { NodeCounter } from '../../src/search/node-counter.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';

function runBeam(board, model, observer?) {
  const options = { objective: 'solveBoard', model, width: 60, maxMoves: 400, observer } as const;
  return runBeamSearch(board, options, new NodeCounter(Infinity));
}

/** A board that the beam does not solve counts as the depth limit. */
function sumMoveCounts(model) {
  const random = new Random('held out');
  const results = range(40).map(() => runBeam(generateBoard(random, 5), model));
  return results.reduce((sum, { moves, reached }) => sum + (reached ? moves.length : 400), 0);
}

test('the incremental score of a board does not depend on the path to it', () => {
  const random = new Random(1);
  let repeatCount = 0;
  for (const rows of [4, 5, 6, 8]) {
    const board = generateBoard(random, rows);
    expect(sumManhattanDistances(board)).toBeGreaterThan(0);
    const keysByBoard = new Map();
    for (const width of [40, 60, 90]) {
      const seenInRun = new Set();
      const addLayer = (keys, getBoard) =>
        keys.forEach((key, node) => {
          const text = `${getBoard(node).goalCells}`;
          if (keysByBoard.has(text)) expect(key).toBe(keysByBoard.get(text));
          repeatCount += +seenInRun.has(text);
          keysByBoard.set(text, key);
          seenInRun.add(text);
        });
      const observer = { addLayer, addSolution: () => {} };
      const options = { objective: 'solveBoard', model: getTrainedModel(), width, maxMoves: 150, observer } as const;
      runBeamSearch(board, options, new NodeCounter(Infinity));
    }
  }
  expect(repeatCount).toBeGreaterThan(0);
});

test('training is deterministic, and shortens solutions of boards that it has not seen', () => {
  function train(gameCount) {
    const [learner, random] = [new Learner(), new Random(2)];
    for (let game = 0; game < gameCount; game += 8) {
      const options = { model: new Model(learner.roundWeights()), width: 40, rate: 0.1 };
      for (const _ of range(8)) playGame(generateBoard(random, 5), options, learner, random);
    }
    return learner.roundWeights();
  }
  expect(train(16)).toEqual(train(16));
  const [untrained, brieflyTrained] = [0, 160].map((gameCount) => sumMoveCounts(new Model(train(gameCount))));
  expect(brieflyTrained).toBeLessThan(untrained);
  expect(sumMoveCounts(getTrainedModel())).toBeLessThan(brieflyTrained);
});
