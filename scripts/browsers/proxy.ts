import { once } from 'node:events'
import { createServer, get } from 'node:http'
import type { AddressInfo } from 'node:net'

/** A browser trusts a loopback address as it does https, so plain http needs a name. */
export const PLAIN_HTTP = 'http://plain.test/'

export interface Proxy {
  url: URL
  /** Whatever else the browser has asked for. None of it leaves the machine. */
  refused: string[]
  close(): void
}

/** A proxy that knows one name, under which it shows a local site. */
export async function serveProxy(site: string): Promise<Proxy> {
  const refused: string[] = []
  const server = createServer(({ url = '' }, response) => {
    if (!url.startsWith(PLAIN_HTTP)) {
      refused.push(url)
      return response.writeHead(403).end()
    }
    get(site + url.slice(PLAIN_HTTP.length), (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    ).on('error', () => response.destroy())
  })
  server.on('connect', ({ url = '' }, socket) => {
    refused.push(url)
    socket.destroy()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
    refused,
    close: () => server.close().closeAllConnections(),
  }
}
