import type { PatternReader } from './candidate'
import { apgcode } from './readers/apgcode'
import { assignments } from './readers/assignments'
import { databaseLine } from './readers/databaseLine'
import { dblife } from './readers/dblife'
import { literals } from './readers/literals'
import { netpbm } from './readers/netpbm'
import { notPatterns } from './readers/notPatterns'
import { plaintext } from './readers/plaintext'
import { rle } from './readers/rle'
import { signatures } from './readers/signatures'
import { typedRows } from './readers/typedRows'
import { wires } from './readers/wires'

/** Every reader. Their order settles only what evidence and place leave equal. */
export const READERS: readonly PatternReader[] = [
  signatures,
  netpbm,
  notPatterns,
  databaseLine,
  dblife,
  rle,
  apgcode,
  plaintext,
  wires,
  literals,
  assignments,
  typedRows,
]
