/** CPU time of all the threads of this process. Unlike the clock, it stands still while other programs run. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
