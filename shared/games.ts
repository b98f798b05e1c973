import { charityWars } from './charity-wars/index.ts';
import type { Game } from './game.ts';

export const GAMES: readonly Game[] = [charityWars];
