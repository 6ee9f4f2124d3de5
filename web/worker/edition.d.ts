/** What games/site/worker.py records in the service worker. */
declare const EDITION: {
  /** Changes with any of the build's folders. */
  name: string;
  /** Each file to keep, by its path in the site, with its subresource integrity value. */
  hashes: Record<string, string>;
};
