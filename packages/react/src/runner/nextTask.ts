/** Lets the thread do whatever else is waiting. Unlike a timer, a message is never held back. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    if (!globalThis.MessageChannel) return void setTimeout(resolve)
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(0)
  })
