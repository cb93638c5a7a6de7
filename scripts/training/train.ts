// npm run train: learns the beam's score by self-play on seeded boards, and rewrites its weights.
import { writeFileSync } from 'node:fs';
import { Model } from '../../src/kinds/tiles/suboptimal/model.ts';
import { Random } from '../../src/util/random.ts';
import { createProgressBar } from '../progress-bar.ts';
import { Learner } from './learner.ts';
import { generateBoard, playGame } from './self-play.ts';

/** The learning rate falls linearly within each stage. */
const STAGES = [
  { gameCount: 3_000, width: 100, rowCounts: [5, 6, 7], rates: [0.1, 0.1] },
  { gameCount: 9_000, width: 300, rowCounts: [5, 5, 6, 6, 7, 7, 7, 8, 9, 11], rates: [0.15, 0] },
];
/** Building a model takes as long as a small game. */
const GAMES_PER_MODEL = 8;

const [learner, random, progressBar] = [new Learner(), new Random('training'), createProgressBar()];
progressBar.start(
  STAGES.reduce((sum, { gameCount, width }) => sum + gameCount * width, 0),
  0,
);
for (const { gameCount, width, rowCounts, rates } of STAGES)
  for (let game = 0; game < gameCount; game += GAMES_PER_MODEL) {
    const model = new Model(learner.roundWeights());
    const rate = rates[0] + ((rates[1] - rates[0]) * game) / gameCount;
    for (let i = 0; i < GAMES_PER_MODEL; i++)
      playGame(generateBoard(random, random.pick(rowCounts)), { model, width, rate }, learner, random);
    progressBar.increment(GAMES_PER_MODEL * width);
  }
progressBar.stop();
writeFileSync(
  'src/kinds/tiles/suboptimal/weights.ts',
  `// Written by \`npm run train\`. features.ts has the layout.\nexport const WEIGHTS_JSON: string =\n  '[${learner.roundWeights()}]';\n`,
);
