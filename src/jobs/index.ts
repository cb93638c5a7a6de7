// The entry point `frontier-solver/workflows`. Its types need none of the runtime's declarations.
import * as workflows from './workflows.ts';

type WorkflowClass = new (...parameters: never[]) => object;

export const JobWorkflow: WorkflowClass = workflows.JobWorkflow;
export const ShardWorkflow: WorkflowClass = workflows.ShardWorkflow;
