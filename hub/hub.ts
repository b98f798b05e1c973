import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import type { Replay } from '../shared/record.ts';
import type { KitRow } from '../shared/wire/kit.ts';
import type { Adapters } from './access/addresses.ts';
import { Claims } from './access/claims.ts';
import { accessFeature, turnAway } from './access/feature.ts';
import { Network } from './access/network.ts';
import { Seats } from './access/seats.ts';
import { keepIn, keepNothing } from './data-folder.ts';
import { Devices, type DevicesOptions } from './devices/devices.ts';
import { deviceFeature } from './devices/feature.ts';
import { InputError } from './errors.ts';
import { handsFeature } from './hands/feature.ts';
import { Hands } from './hands/hands.ts';
import { historyFeature } from './history/feature.ts';
import { Archive } from './journal/archive.ts';
import { kitFeature } from './kit/feature.ts';
import { Kit } from './kit/kit.ts';
import { printFeature } from './print/feature.ts';
import { Door, type IsLocal } from './server/door.ts';
import { httpListener } from './server/http.ts';
import { isLoopback } from './server/origin.ts';
import { serveSockets } from './server/sockets.ts';
import { runAutopilot } from './table/autopilot.ts';
import { playFeature } from './table/feature.ts';
import { Lobby } from './table/lobby.ts';
import { Table } from './table/table.ts';
import { keepTime } from './table/timekeeper.ts';
import { realWorld, type World } from './world.ts';

export interface HubOptions {
  /** The data folder. With null, nothing is saved. */
  data: string | null;
  /** These two default to what they were last time. */
  port?: number;
  lan?: boolean;
  /** Starts a new game from this, in place of resuming the last. */
  load?: Replay;
  /** Takes the place of the kit that was kept. */
  kit?: KitRow[];
  devices?: Partial<Pick<DevicesOptions, 'ports' | 'openTransport' | 'listPorts'>>;
  warn(text: string): void;
  world?: World;
  /** Which addresses are the hub's own computer, and need no key. */
  isLocal?: IsLocal;
  adapters?: () => Adapters;
}

export interface Hub {
  url: string;
  table: Table;
  lobby: Lobby;
  network: Network;
  devices: Devices;
  kit: Kit;
  hands: Hands;
  close(): Promise<void>;
}

/** Puts a hub together and starts it. Rejects with an `InputError` if its port or data folder is taken. */
export async function startHub(options: HubOptions): Promise<Hub> {
  const { warn, world = realWorld, isLocal = isLoopback, adapters = networkInterfaces } = options;
  const { time } = world;

  const hasPhone = (player: string): boolean => Boolean(table.match && claims.on(table.match, player));
  const table: Table = new Table(time, hasPhone);
  const report = (trouble: string) => {
    warn(trouble);
    table.report(trouble);
  };
  const { store, shelf, release } =
    options.data === null ? keepNothing() : await keepIn(options.data, report);
  const archive = new Archive(store, world);
  const lobby = new Lobby(table, archive, shelf);
  const claims = new Claims(shelf, world);
  const seats = new Seats(table, claims, time);
  const devices = new Devices({ time, shelf, warn, ports: [], ...options.devices });
  const kit = new Kit(shelf);
  const hands = new Hands({ table, kit, hardware: devices, time, hasPhone, warn });

  const http = createServer();
  const door = new Door(http, isLocal);
  const network = new Network(door, shelf, world, adapters);
  http.on('request', httpListener({ table, isHostKey: network.isHostKey, isLocal, time, warn }));

  const stops = [
    serveSockets(http, {
      features: (broadcast) => [
        accessFeature(network, seats),
        playFeature(table, lobby, seats, broadcast),
        historyFeature(table, lobby, archive),
        printFeature(table, lobby),
        deviceFeature(devices),
        handsFeature(hands),
        kitFeature(kit, table, hands, devices),
      ],
      turnAway: (credentials, local) => turnAway(network, claims, credentials, local),
      isLocal,
      time,
      warn,
    }),
    keepTime(table, time),
    runAutopilot(table, time),
  ];

  async function close() {
    for (const stop of stops) stop();
    door.close();
    await devices.close();
    await hands.close();
    await (table.clock.running ? table.checkpoint() : table.settled());
    await archive.close();
    release();
  }

  try {
    // The port comes first, so that a hub that cannot start changes no game.
    await network.open(options, warn);
    if (options.kit) await kit.replace(options.kit);
    const loaded = options.load ? await lobby.load(options.load) : await lobby.resumeLast(report);
    if (loaded && !loaded.ok) throw new InputError(loaded.error.message);
  } catch (error) {
    await close();
    throw error;
  }
  door.welcome();
  // A device can take seconds to answer, and play does not wait for it.
  void devices.start();
  return { url: `http://127.0.0.1:${door.port}/`, table, lobby, network, devices, kit, hands, close };
}
