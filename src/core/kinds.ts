import { blocks } from '../kinds/blocks/kind.ts';
import { curling } from '../kinds/curling/kind.ts';
import { graph } from '../kinds/graph/kind.ts';
import { jugs } from '../kinds/jugs/kind.ts';
import { ladder } from '../kinds/ladder/kind.ts';
import { maze } from '../kinds/maze/kind.ts';
import { meteors } from '../kinds/meteors/kind.ts';
import { regions } from '../kinds/regions/kind.ts';
import { sokoban } from '../kinds/sokoban/kind.ts';
import { tiles } from '../kinds/tiles/kind.ts';

/** Every kind. The library's methods and types, the routes and the spec are all derived from this list. */
export const KINDS = [tiles, curling, blocks, sokoban, maze, graph, meteors, jugs, ladder, regions] as const;
