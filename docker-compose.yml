# Astrolabe as separate services; see docs/deployment.md.
# Put POSTGRES_PASSWORD (letters and digits) and any other variables in .env.

x-logging: &logging
  driver: local

# The image's health check asks each process whether it is ready.
x-astrolabe: &astrolabe
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  logging: *logging
  env_file: .env
  environment:
    HOST: 0.0.0.0
    PORT: 8000
    ASTROLABE_DATA_DIR: /data
    # Only the services' own network reaches this port.
    ASTROLABE_METRICS_HOST: 0.0.0.0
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

  worker:
    <<: *astrolabe
    command: [worker]
    deploy:
      replicas: ${WORKERS:-2}

  postgres:
    image: postgres:18
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    logging: *logging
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
    logging: *logging
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
