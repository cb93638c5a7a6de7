/** With --smoke, every suite runs on tiny inputs and few rounds, so its timings are meaningless. */
export const IS_SMOKE_RUN = process.argv.includes('--smoke');

/** Returns `smokeValue` with --smoke, and `fullValue` otherwise. */
export const selectSize = (fullValue, smokeValue) => (IS_SMOKE_RUN ? smokeValue : fullValue);
