/** What games/site/worker.py records in the service worker. */
declare const EDITION: {
  /** The build's folder. */
  folder: string;
  /** Each file to keep, by its path in the site, with its subresource integrity value. */
  hashes: Record<string, string>;
};
