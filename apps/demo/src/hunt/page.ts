// All of the hunt that is fetched on demand.
export { showLastHunt } from './hunting'
export { HuntPage } from './HuntPage'
