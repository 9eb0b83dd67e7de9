import { outrankResets } from './scripts/outrankResets.js'

export default { plugins: [outrankResets] }
