import { serve } from './serve'

const search = serve((reply) => postMessage(reply))
addEventListener('message', ({ data }) => search(data))
