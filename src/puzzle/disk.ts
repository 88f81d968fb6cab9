export interface Disk {
  /** A whole number; 1 is the smallest. */
  readonly size: number;
}
