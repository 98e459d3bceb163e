import type { JwtOptions, Logger } from '@ferrule/a2a-server';
import type { Model } from '@ferrule/core';
import type { Shop } from './shop.ts';

export interface ShippingSetup {
  model: Model;
  /** The SQLite file for its tasks. */
  file: string;
  port: number;
}

export interface DeskSetup {
  model: Model;
  /** The SQLite file for its tasks. */
  file: string;
  shop: Shop;
  shippingUrl: string;
  /** Whose tokens it takes. */
  jwt: JwtOptions;
  logger?: Logger;
}
