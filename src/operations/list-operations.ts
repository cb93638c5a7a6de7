import { isSearchKind, type Kind } from '../model/kind.ts';
import { createBatchOperation } from './batch.ts';
import { createCompareOperation } from './compare.ts';
import { createDistancesOperation } from './distances.ts';
import { createGenerateOperation } from './generate.ts';
import { createHintOperation } from './hint.ts';
import type { Operation } from './operation.ts';
import { createImageOperation } from './render-svg.ts';
import { createAnalysisOperation, createSolveOperation } from './solve.ts';
import { createTreeOperation } from './tree.ts';
import { createVerifyOperation } from './verify.ts';

function createOperations(kind: Kind): Operation[] {
  if (!isSearchKind(kind)) return [createAnalysisOperation(kind), createBatchOperation(kind)];
  return [
    createSolveOperation(kind),
    createCompareOperation(kind),
    createBatchOperation(kind),
    createVerifyOperation(kind),
    createHintOperation(kind),
    kind.distances && createDistancesOperation(kind.distances),
    kind.generator && createGenerateOperation(kind, kind.generator),
    kind.renderSvg && createImageOperation(kind, kind.renderSvg),
    createTreeOperation(kind),
  ].filter((operation) => operation !== undefined);
}

const operationsByKind = new Map<Kind, Operation[]>();

/** The operations of a kind, created on first use. */
export function listOperations(kind: Kind): Operation[] {
  const operations = operationsByKind.get(kind) ?? createOperations(kind);
  operationsByKind.set(kind, operations);
  return operations;
}
