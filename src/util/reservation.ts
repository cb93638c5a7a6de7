// Bounds the bytes of large request bodies and job steps in flight, since they all share the memory of an isolate.
import { pollUntil } from './poll.ts';

/** A parsed puzzle takes up to five times the bytes of its body. */
const CAPACITY_BYTES = 4 * 2 ** 20;
/** The largest bodies run one at a time, and leave the rest of the capacity to smaller ones. */
const MAX_RESERVED_BYTES = 3 * 2 ** 20;
const WAIT_TIMEOUT_MS = 20_000;
/** `finally` may not run in a cancelled request, so a reservation expires unless it is renewed. */
const LEASE_MS = 4_000;
/** A long search stops every other request, so an overdue holder gets this long to renew afterwards. */
const GRACE_MS = 1_000;

const reservations = new Set<Reservation>();

export class Reservation {
  /** Drops what the holder retains. It runs in another request, so it must not touch a stream. */
  onExpire: (() => void) | undefined;
  private byteCount = 0;
  private holderCount = 1;
  private deadline = Date.now() + LEASE_MS;
  private isOverdue = false;

  /** Waits for capacity, and returns undefined on timeout. */
  static async acquire(byteCount: number, timeoutMs = WAIT_TIMEOUT_MS): Promise<Reservation | undefined> {
    const reservation = new Reservation();
    reservation.resize(byteCount);
    return (await pollUntil(() => reservation.tryAdmit(), timeoutMs)) ? reservation : undefined;
  }

  private tryAdmit(): boolean {
    if (!this.hasCapacity()) for (const other of reservations) other.expireIfOverdue();
    if (!this.hasCapacity()) return false;
    this.renew();
    reservations.add(this);
    return true;
  }

  private hasCapacity(): boolean {
    return [...reservations].reduce((total, other) => total + other.byteCount, this.byteCount) <= CAPACITY_BYTES;
  }

  private expireIfOverdue(): void {
    if (Date.now() < this.deadline) return;
    if (this.isOverdue) {
      reservations.delete(this);
      this.onExpire?.();
    }
    this.isOverdue = true;
    this.deadline = Date.now() + GRACE_MS;
  }

  resize(byteCount: number): void {
    this.byteCount = Math.min(byteCount, MAX_RESERVED_BYTES);
  }

  renew(): void {
    this.isOverdue = false;
    this.deadline = Date.now() + LEASE_MS;
  }

  /** Adds a holder that outlives the handler. Each holder calls `release` once. */
  retain(): void {
    this.holderCount++;
    this.renew();
  }

  release(): void {
    if (--this.holderCount === 0) reservations.delete(this);
  }
}
