import { createServer } from 'node:http';
import { Guild } from './guild.js';
import { closeServer, listenOnLoopback, sendJson } from './loopback.js';
import { serveSite, serveStateSockets } from './site.js';
import { startStandIn } from './stand-in/index.js';

const USUAL_PORT = 3000;

export interface Playground {
  /** The page. */
  url: string;
  /** Where the bot connects, with `token`. */
  apiUrl: string;
  token: string;
  close(): Promise<void>;
}

/** Starts a stand-in and the page that shows it. With no port it takes 3000 if that is free; 0 takes any. */
export async function startPlayground({ port }: { port?: number } = {}): Promise<Playground> {
  const server = createServer();
  const url = await listenOnLoopback(server, port ?? USUAL_PORT).catch((error: unknown) =>
    port === undefined ? listenOnLoopback(server, 0) : Promise.reject(error),
  );
  const discord = await startStandIn();
  const guild = new Guild(discord);
  server.on('request', (request, response) => {
    serveSite(discord, guild, request, response).catch((error) => sendJson(response, 400, { error: String(error) }));
  });
  const closeSockets = serveStateSockets(guild, server);
  return {
    url,
    apiUrl: discord.apiUrl,
    token: discord.token,
    async close() {
      closeSockets();
      await Promise.all([closeServer(server), discord.close()]);
    },
  };
}
