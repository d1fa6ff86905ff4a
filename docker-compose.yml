# Astrolabe as separate services. Put POSTGRES_PASSWORD (letters and digits) and any other variables in .env.

x-astrolabe: &astrolabe
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: .env
  environment:
    HOST: 0.0.0.0
    PORT: 8000
    ASTROLABE_DATA_DIR: /data
    DATABASE_URL: postgres://astrolabe:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/astrolabe
    REDIS_URL: redis://redis
  volumes:
    - data:/data
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  api:
    <<: *astrolabe
    command: [api]
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:8000/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]

  worker:
    <<: *astrolabe
    command: [worker]
    deploy: { replicas: 2 }

  postgres:
    image: postgres:18
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    shm_size: 256mb
    environment:
      POSTGRES_USER: astrolabe
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, astrolabe]
      interval: 2s
      retries: 30

  # It holds only wake-ups and hints, so it keeps nothing on disk.
  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --save, '', --maxmemory-policy, noeviction]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
