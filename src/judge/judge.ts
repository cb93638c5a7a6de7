import { InputError } from '../input/input-error.ts';
import type { Limits } from '../model/limits.ts';
import { BudgetExceededError, WorkBudget } from '../model/work-budget.ts';
import { formatInteger } from '../util/text.ts';
import type { JudgeContext, JudgeProblem } from './problem.ts';
import { TokenReader } from './tokens.ts';

const CASE_NANOS = 10_000;
const CELL_NANOS = 60;

function createJudgeContext(limits: Limits): JudgeContext {
  const workBudget = new WorkBudget(limits.searchMillis * 1e6);
  return {
    limits,
    solve(puzzle): ReturnType<JudgeContext['solve']> {
      const { outcome } = workBudget.solve(puzzle, true);
      if (outcome.status === 'unsolvable') return undefined;
      if (outcome.status === 'solved' && outcome.optimal) return outcome.actions;
      throw new BudgetExceededError();
    },
    chargeCells: (cellCount) => workBudget.require(CASE_NANOS + cellCount * CELL_NANOS),
  };
}

/** Solves contest input and returns contest output. All cases share one work budget. */
export function runJudge(problem: JudgeProblem, text: string, limits: Limits): string {
  const tokens = new TokenReader(text);
  const context = createJudgeContext(limits);
  const lines: (string | number)[] = [];
  let caseNumber = 1;
  try {
    const caseCount = problem.readCaseCount(tokens);
    for (; lines.length < caseCount; caseNumber = Math.min(caseCount, caseNumber + 1)) {
      const line = problem.solveCase(tokens, context);
      if (line === undefined) break;
      if (lines.push(line) > limits.listEntries)
        throw new InputError(
          'body',
          `the input exceeds the ${limits.name} plan's limit of ${formatInteger(limits.listEntries)} cases`,
        );
    }
    tokens.expectEnd();
  } catch (error) {
    if (error instanceof BudgetExceededError)
      throw new InputError(
        'body',
        `case ${caseNumber}: the ${limits.name} plan's work budget was exhausted before the case was solved; all cases share one budget`,
      );
    if (!(error instanceof InputError)) throw error;
    const isSingleLine = !/[\r\n]/.test(text.trim());
    const hint = isSingleLine
      ? '. The input is a single line: `curl -d @file` removes line breaks, so use `curl --data-binary @file`'
      : '';
    throw new InputError('body', `case ${caseNumber}: ${error.message}${hint}`);
  }
  return lines.length > 0 ? `${lines.join(`\n${problem.caseSeparator ?? ''}`)}\n` : '';
}
