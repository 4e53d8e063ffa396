// The floor: bare Express and pg, one statement a request, no authentication and no validation.
import express from 'express';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const documents = ({ rows }) => `[${rows.map(({ document }) => document)}]`;

const server = express()
  .post('/loads', express.json({ limit: '10mb' }), async ({ body }, response) => {
    const inserted = await pool.query(
      `insert into loads select load->>'reference', (load->>'opens_at')::timestamptz, load::text
       from json_array_elements($1) as load returning reference`,
      [JSON.stringify(body)],
    );
    response.json(inserted.rows);
  })
  .get('/loads', async ({ query: { from, to, limit } }, response) => {
    const text =
      'select document from loads where opens_at >= $1 and opens_at < $2 order by opens_at limit $3';
    response.end(documents(await pool.query(text, [from, to, limit])));
  })
  .get('/search', async ({ query: { q } }, response) => {
    response.end(
      documents(await pool.query('select document from loads where reference like $1 limit 50', [`%${q}%`])),
    );
  })
  .listen(process.env.PORT, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
