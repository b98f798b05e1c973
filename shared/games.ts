import { charityWars } from './charity-wars/index.ts';
import type { Game } from './game.ts';
import { gangWars } from './gang-wars/index.ts';
import { occupyBoardwalk } from './occupy-boardwalk/index.ts';

export const GAMES: readonly Game[] = [charityWars, gangWars, occupyBoardwalk];
