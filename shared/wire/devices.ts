export type DriverName =
  'station' | 'pn532' | 'rdm6300' | 'id12' | 'parallax' | 'sketch' | 'acr122u' | 'pixels';

export type DieState = 'rolling' | 'still' | 'cocked' | 'fault';

export interface PadStatus {
  source: string;
  /** The tags that rest on it, or the last one that touched it. */
  tags: string[];
  /** It cannot tell when a tag leaves. */
  touch: boolean;
  fault: boolean;
}

export interface DieStatus {
  source: string;
  die: number;
  state: DieState;
  /** Its last throw. */
  face: number | null;
}

export interface DeviceStatus {
  /** Stays the same when the device is renamed or moves to another port. */
  id: string;
  /** The first part of its sources: `north` in `north/0`. */
  name: string;
  /** What it is, in a word or two. */
  label: string;
  path: string;
  state: 'starting' | 'online' | 'offline';
  /** What is wrong and what to do about it. */
  message: string | null;
  /** It was added on the device page, and so can be forgotten there. */
  remembered: boolean;
  /** It has said HELLO, so it can be named and its dice calibrated. */
  station: 'named' | 'unnamed' | null;
  /** In percent. */
  battery: number | null;
  pads: PadStatus[];
  dice: DieStatus[];
}
