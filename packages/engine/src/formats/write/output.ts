import { MAX_TEXT_BYTES } from '../../limits'
import { checkTextSize } from '../textSize'

/** Collects a file's text as bytes, and refuses one that would be too large to read back. */
export class Output {
  private bytes: Uint8Array
  private size: number

  /** `advice` follows the refusal. */
  constructor(
    head: string,
    private readonly advice = ' Macrocell may be smaller.',
  ) {
    this.bytes = new TextEncoder().encode(head)
    this.size = this.bytes.length
    this.expect(0)
  }

  /** Refuses at once if so many more bytes would be too many. */
  expect(bytes: number): void {
    checkTextSize(this.size + bytes, this.advice)
  }

  write(ascii: string): void {
    if (this.size + ascii.length > this.bytes.length) {
      this.expect(ascii.length)
      const bytes = new Uint8Array(Math.min(MAX_TEXT_BYTES, 2 * (this.size + ascii.length)))
      bytes.set(this.bytes)
      this.bytes = bytes
    }
    for (let index = 0; index < ascii.length; index++) {
      this.bytes[this.size++] = ascii.charCodeAt(index)
    }
  }

  toString(): string {
    return new TextDecoder().decode(this.bytes.subarray(0, this.size))
  }
}
