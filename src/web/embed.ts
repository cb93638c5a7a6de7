import { FrontierBoard } from './widget/frontier-board.ts';

// A page may load the script twice, or from two deployments.
if (!customElements.get('frontier-board')) customElements.define('frontier-board', FrontierBoard);
