import type { Publication } from "../schema/resolved";

/** Marks the jobs whose last day has ended. That needs no build, so a vacancy closes on its day. */
export function withJobsClosed<Content extends { jobs: Publication[] }>(content: Content, now: number): Content {
  const jobs = content.jobs.map((job) => (job.closesAt && job.closesAt <= now ? { ...job, closed: true } : job));
  return { ...content, jobs };
}
