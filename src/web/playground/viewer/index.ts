export { createComparison } from './comparison.ts';
export { createSearchViewer, type SearchViewer } from './search-viewer.ts';
